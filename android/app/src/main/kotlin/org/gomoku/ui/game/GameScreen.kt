package org.gomoku.ui.game

import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.GameView
import org.gomoku.core.Point
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.TopBar
import org.gomoku.ui.board.Board

private val BoardInset: Dp = 6.dp

/**
 * The board's size depends on the window alone, so it stays put while the words around it change.
 */
@Composable
fun GameScreen(game: GameView, back: ButtonView?, press: Press, tap: (Point) -> Unit) {
    val bar =
        @Composable {
            ModestText {
                TopBar(game.title, back, press, game.subtitle) {
                    IconAction(game.settings, Icons.Gear, press)
                }
            }
        }
    val textScale = LocalDensity.current.fontScale
    BoxWithConstraints(Modifier.fillMaxSize().testTag("screen-game"), Alignment.Center) {
        if (maxWidth > maxHeight) {
            val side = minOf(maxHeight, maxWidth * 0.6f)
            Row(verticalAlignment = Alignment.CenterVertically) {
                Board(game.board, tap, Modifier.size(side).padding(BoardInset))
                Column(Modifier.widthIn(max = 440.dp).heightIn(max = 480.dp * textScale)) {
                    // At large text sizes nothing here is sure to fit, so all of it scrolls.
                    Column(Modifier.weight(1f).verticalScroll(rememberScrollState())) {
                        bar()
                        ModestText { Seats(game.seats, game.score) }
                        StatusPanel(game.status, game.phase)
                    }
                    Controls(game, press, inOneRow = false)
                }
            }
        } else {
            val roomyWords = 160.dp + 150.dp * textScale
            val isShort = maxHeight - roomyWords < maxWidth && textScale < 1.5f
            val words = if (isShort) roomyWords - 48.dp else roomyWords
            val side = minOf(maxWidth, maxOf(maxHeight - words, maxHeight * 0.42f))
            val spare = (maxHeight - side - words).coerceAtLeast(0.dp)
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                bar()
                Spacer(Modifier.height(spare * 0.45f))
                Column(
                    Modifier.widthIn(max = maxOf(side, 480.dp)),
                    horizontalAlignment = Alignment.CenterHorizontally,
                ) {
                    ModestText { Seats(game.seats, game.score) }
                    Board(game.board, tap, Modifier.size(side).padding(BoardInset))
                    StatusPanel(
                        game.status,
                        game.phase,
                        Modifier.weight(1f).verticalScroll(rememberScrollState()),
                    )
                    Controls(game, press, inOneRow = isShort)
                }
            }
        }
    }
}

/** Caps the text size of what only repeats or frames the status, to leave room for the board. */
@Composable
private fun ModestText(content: @Composable () -> Unit) {
    val density = LocalDensity.current
    val capped = Density(density.density, minOf(density.fontScale, 1.3f))
    CompositionLocalProvider(LocalDensity provides capped, content = content)
}
