import type { VNode } from "preact";
import type { InvitationView, LobbyView } from "../core";
import { SketchPicture } from "./board/Pictures";
import { Choices, Rows, TopBar } from "./controls";
import { StatusPanel } from "./StatusPanel";

export function LobbyScreen({ lobby }: { lobby: LobbyView }): VNode {
  const { invitation, open_in_app } = lobby;
  return (
    <div class="form lobby">
      <TopBar title={lobby.title} subtitle={lobby.subtitle} />
      <Rows isText>
        {lobby.is_busy && <div class="spinner" />}
        {lobby.banner && <SketchPicture sketch={lobby.banner} look="banner" />}
        <StatusPanel status={lobby.status} />
        {invitation && <Invitation invitation={invitation} />}
      </Rows>
      <div class="controls">
        <Choices choices={lobby.choices} />
        {open_in_app && (
          <a class="quiet" href={open_in_app.url}>
            {open_in_app.label}
          </a>
        )}
      </div>
    </div>
  );
}

function Invitation({ invitation }: { invitation: InvitationView }): VNode {
  const { code, code_label, link } = invitation;
  const squares = code.flatMap((row, y) =>
    row.map((isBlack, x) => (isBlack ? `M${x},${y}h1v1h-1z` : "")),
  );
  return (
    <div class="invitation">
      <svg viewBox={`0 0 ${code.length} ${code.length}`} role="img" aria-label={code_label}>
        <path d={squares.join("")} shape-rendering="crispEdges" />
      </svg>
      <p class="link">{link}</p>
    </div>
  );
}
