package org.gomoku.ui.game

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.gomoku.core.FarSide
import org.gomoku.core.GameView
import org.gomoku.core.Point
import org.gomoku.core.Seat
import org.gomoku.ui.Press
import org.gomoku.ui.board.Board

/** The board between two players. Each has a side with a seat, a status and one row of buttons. */
@Composable
fun FaceToFace(
    game: GameView,
    far: FarSide,
    bar: @Composable () -> Unit,
    press: Press,
    tap: (Point) -> Unit,
) {
    val actions = rememberActions(game.board, press)
    val farGame =
        game.copy(
            status = far.status,
            choices = far.choices,
            undo = far.undo,
            hint = far.hint,
            threats = far.threats,
            draw = far.draw,
            resign = far.resign,
        )
    val column: @Composable (@Composable () -> Unit) -> Unit = { between ->
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            bar()
            // TalkBack hears the near status alone, which says the same.
            Side(
                farGame,
                game.seats.last(),
                press,
                Modifier.weight(1f).rotate(180f),
                Modifier.clearAndSetSemantics {},
            )
            between()
            Side(
                game,
                game.seats.first(),
                press,
                Modifier.weight(1f),
                Modifier.semantics { customActions = actions },
            )
        }
    }
    ModestText {
        BoxWithConstraints(Modifier.fillMaxSize().testTag("screen-game"), Alignment.Center) {
            if (maxWidth > maxHeight) {
                val side = minOf(maxHeight, maxWidth * 0.6f)
                Row(
                    Modifier.padding(start = clearOfBackGesture(side, game.board)),
                    verticalAlignment = Alignment.CenterVertically,
                ) {
                    Board(game.board, tap, actions, Modifier.size(side).padding(BoardInset))
                    Box(Modifier.widthIn(max = 440.dp)) { column {} }
                }
            } else {
                val width = maxWidth - clearOfBackGesture(maxWidth, game.board) * 2
                val rest = maxHeight - 112.dp - 200.dp * LocalDensity.current.fontScale
                val side = minOf(width, maxOf(rest, maxHeight * 0.42f))
                column { Board(game.board, tap, actions, Modifier.size(side).padding(BoardInset)) }
            }
        }
    }
}

@Composable
private fun Side(game: GameView, seat: Seat, press: Press, modifier: Modifier, status: Modifier) {
    val scale = LocalDensity.current.fontScale
    Column(modifier.widthIn(max = 480.dp)) {
        Row(Modifier.weight(1f).padding(start = 6.dp)) {
            SeatCard(seat, isLow = true, Modifier.size(92.dp * scale, 46.dp * scale))
            Scrolling {
                StatusPanel(game.status.copy(stone = null), isResult = false, status, scale = 0.8f)
            }
        }
        Controls(game, press, inOneRow = true)
    }
}
