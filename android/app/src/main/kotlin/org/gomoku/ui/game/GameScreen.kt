package org.gomoku.ui.game

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import org.gomoku.core.ButtonView
import org.gomoku.core.GameView
import org.gomoku.core.Phase
import org.gomoku.core.Point
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.TopBar

@Composable
fun GameScreen(game: GameView, back: ButtonView?, press: Press, tap: (Point) -> Unit) {
    val bar: @Composable () -> Unit = {
        TopBar(game.title, back, press, game.subtitle) {
            IconAction(game.settings, Icons.Gear, press)
        }
    }
    game.far?.let {
        return FaceToFace(game, it, bar, press, tap)
    }
    BoardLayout(
        game.board,
        tap,
        press,
        bar = bar,
        status = game.status,
        controls = { isShort -> Controls(game, press, inOneRow = isShort) },
        modifier = Modifier.testTag("screen-game"),
        isResult = game.phase == Phase.OVER,
        aboveBoard = { isShort -> Seats(game.seats, game.score, isLow = isShort) },
    )
}
