import type { VNode } from "preact";
import type { ButtonView, GameView, Seat } from "../core";
import { Board, BoardIsReadHere } from "./board/Board";
import { StoneIcon } from "./board/Materials";
import { Choices, IconButton, Tool, TopBar } from "./controls";
import { Icon, type IconName } from "./icons";
import { StatusPanel } from "./StatusPanel";

export function GameScreen({ game }: { game: GameView }): VNode {
  const { seats, score, far } = game;
  return (
    <div class={far ? "board-page face-to-face" : "board-page"}>
      <TopBar title={game.title} subtitle={game.subtitle}>
        <IconButton button={game.settings} icon="gear" />
      </TopBar>
      {far ? (
        <>
          <Board board={game.board} />
          <Side game={game} seat={seats[0]} look="side" />
          <Side game={{ ...game, ...far }} seat={seats[1]} look="side far" />
        </>
      ) : (
        <>
          <div class="seats">
            {seats[0] && <SeatCard seat={seats[0]} />}
            <div class="score" role="img" aria-label={score.spoken}>
              <span class="wins">{score.wins}</span>
              {score.draws && <small>{score.draws}</small>}
            </div>
            {seats[1] && <SeatCard seat={seats[1]} />}
          </div>
          <Board board={game.board} />
          <StatusPanel status={game.status} isResult={game.phase === "Over"} />
          <Controls game={game} />
        </>
      )}
      <BoardIsReadHere />
    </div>
  );
}

/** All that one of two players needs, who sit face to face. */
function Side({ game, seat, look }: { game: GameView; seat?: Seat; look: string }): VNode {
  return (
    <div class={look} role="group" aria-label={seat?.name}>
      {seat && <SeatCard seat={seat} />}
      <StatusPanel status={game.status} />
      <Controls game={game} />
    </div>
  );
}

function Controls({ game }: { game: GameView }): VNode {
  return (
    <div class="controls" data-choices={game.choices.length} data-phase={game.phase}>
      <Choices choices={game.choices} />
      <div class="tools">
        <GameTool button={game.undo} icon="undo" />
        <GameTool button={game.hint} icon="bulb" />
        <GameTool button={game.threats?.button} icon="eye" isOn={game.threats?.selected} />
        <GameTool button={game.draw} icon="equals" />
        <GameTool button={game.resign} icon="flag" />
      </div>
    </div>
  );
}

function SeatCard({ seat }: { seat: Seat }): VNode {
  const { clock } = seat;
  return (
    <div class={seat.highlighted ? "seat highlighted" : "seat"} role="img" aria-label={seat.spoken}>
      <StoneIcon colour={seat.colour} />
      <span class="caption">
        <span class="name">{seat.name}</span>
        {clock ? (
          <span class={clock.is_low ? "clock low" : "clock"}>{clock.face}</span>
        ) : (
          <small>{seat.colour_name}</small>
        )}
      </span>
    </div>
  );
}

function GameTool({
  button,
  icon,
  isOn,
}: {
  button?: ButtonView | null;
  icon: IconName;
  isOn?: boolean;
}): VNode | null {
  return button ? (
    <Tool button={button} isOn={isOn}>
      <Icon name={icon} />
    </Tool>
  ) : null;
}
