import type { VNode } from "preact";

import type { StudyView, ToolIcon, ToolView } from "../core";
import { Board, BoardIsReadHere } from "./board/Board";
import { StoneIcon } from "./board/Materials";
import { Button, Choices, IconButton, Tool, TopBar } from "./controls";
import { Icon } from "./icons";
import { LeadChart } from "./LeadChart";
import { Lines, MoveList } from "./Moves";
import { StatusPanel } from "./StatusPanel";
import { useStepping } from "./stepping";

const ICONS: Record<ToolIcon, () => VNode> = {
  Engine: () => <Icon name="computer" />,
  Map: () => <Icon name="eye" />,
  Book: () => <Icon name="book" />,
  Delete: () => <Icon name="bin" />,
  Edit: () => <Icon name="pencil" />,
  Leave: () => <Icon name="undo" />,
  Done: () => <Icon name="tick" />,
  Swap: () => <Icon name="swap" />,
  BlackStone: () => <StoneIcon colour="Black" />,
  WhiteStone: () => <StoneIcon colour="White" />,
};

/** A review, a puzzle, a lesson or the analysis board. */
export function StudyScreen({ study }: { study: StudyView }): VNode {
  const { chart, lines, moves, tools } = study;
  const previous = <IconButton button={study.previous} icon="backward" />;
  const next = <IconButton button={study.next} icon="forward" />;
  const stepsInBar = !chart && tools.length === 0;
  useStepping(study);
  return (
    <div class={moves.length > 0 ? "board-page with-moves" : "board-page"}>
      <TopBar title={study.title} subtitle={study.subtitle}>
        {study.pause && <Button button={study.pause} look="quiet" />}
        <IconButton button={study.analyse} icon="lens" />
        <IconButton button={study.more} icon="more" />
        {stepsInBar && previous}
        {stepsInBar && next}
      </TopBar>
      <Board board={study.board} />
      {moves.length > 0 && (
        <div class="steps">
          {previous}
          {chart ? <LeadChart chart={chart} /> : <Lines lines={lines} />}
          {next}
        </div>
      )}
      <StatusPanel status={study.status} />
      {chart && <Lines lines={lines} />}
      {moves.length > 0 && <MoveList moves={moves} />}
      <div class="controls" data-choices={tools.length > 0 ? 0 : undefined}>
        <Choices choices={study.choices} />
        {tools.length > 0 && <div class="tools">{tools.map(tool)}</div>}
      </div>
      <BoardIsReadHere />
    </div>
  );
}

function tool({ button, icon, selected }: ToolView): VNode {
  return (
    <Tool key={button.id} button={button} isOn={selected ?? undefined}>
      {ICONS[icon]()}
    </Tool>
  );
}
