import type { VNode } from "preact";
import type { StudyView } from "../core";
import { Board, BoardIsReadHere } from "./board/Board";
import { Button, Choices, IconButton, TopBar } from "./controls";
import { LeadChart } from "./LeadChart";
import { StatusPanel } from "./StatusPanel";

/** A review, a puzzle or a lesson. */
export function StudyScreen({ study }: { study: StudyView }): VNode {
  const previous = <IconButton button={study.previous} icon="backward" />;
  const next = <IconButton button={study.next} icon="forward" />;
  return (
    <div class="board-page">
      <TopBar title={study.title} subtitle={study.subtitle}>
        {study.pause && <Button button={study.pause} look="quiet" />}
        <IconButton button={study.more} icon="more" />
        {!study.chart && previous}
        {!study.chart && next}
      </TopBar>
      <Board board={study.board} />
      {study.chart && (
        <div class="steps">
          {previous}
          <LeadChart chart={study.chart} />
          {next}
        </div>
      )}
      <StatusPanel status={study.status} />
      <div class="controls">
        <Choices choices={study.choices} />
      </div>
      <BoardIsReadHere />
    </div>
  );
}
