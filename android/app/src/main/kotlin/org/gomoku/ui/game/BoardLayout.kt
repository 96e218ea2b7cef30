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
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.BoardView
import org.gomoku.core.Point
import org.gomoku.ui.Press
import org.gomoku.ui.board.Board

private val BoardInset: Dp = 6.dp

/**
 * A board with its words. The board's size depends on the window alone, so it stays put while the
 * words around it change. [roomForWords] is the height that everything else would like.
 */
@Composable
fun BoardLayout(
    board: BoardView,
    tap: (Point) -> Unit,
    press: Press,
    roomForWords: Dp,
    bar: @Composable () -> Unit,
    status: @Composable (Modifier) -> Unit,
    controls: @Composable (isShort: Boolean) -> Unit,
    modifier: Modifier = Modifier,
    aboveBoard: @Composable () -> Unit = {},
    belowBoard: @Composable () -> Unit = {},
) {
    val textScale = LocalDensity.current.fontScale
    val actions =
        remember(board.actions, press) {
            board.actions
                .filter { it.enabled }
                .map { button ->
                    CustomAccessibilityAction(button.label) {
                        press(button)
                        true
                    }
                }
        }
    val withActions = Modifier.semantics { customActions = actions }
    BoxWithConstraints(modifier.fillMaxSize(), Alignment.Center) {
        if (maxWidth > maxHeight) {
            val side = minOf(maxHeight, maxWidth * 0.6f)
            Row(verticalAlignment = Alignment.CenterVertically) {
                Board(board, tap, actions, Modifier.size(side).padding(BoardInset))
                Column(Modifier.widthIn(max = 440.dp).heightIn(max = 480.dp * textScale)) {
                    // At large text sizes nothing here is sure to fit, so all of it scrolls.
                    Scrolling(Modifier.weight(1f)) {
                        ModestText(bar)
                        ModestText(aboveBoard)
                        status(withActions)
                    }
                    belowBoard()
                    controls(false)
                }
            }
        } else {
            val roomyWords = roomForWords + 150.dp * (textScale - 1)
            val isShort = maxHeight - roomyWords < maxWidth
            val words = if (isShort) roomyWords - 48.dp else roomyWords
            val side = minOf(maxWidth, maxOf(maxHeight - words, maxHeight * 0.42f))
            val spare = (maxHeight - side - words).coerceAtLeast(0.dp)
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                ModestText(bar)
                Spacer(Modifier.height(spare * 0.45f))
                Column(
                    Modifier.widthIn(max = maxOf(side, 480.dp)),
                    horizontalAlignment = Alignment.CenterHorizontally,
                ) {
                    ModestText(aboveBoard)
                    Board(board, tap, actions, Modifier.size(side).padding(BoardInset))
                    belowBoard()
                    Scrolling(Modifier.weight(1f)) { status(withActions) }
                    controls(isShort)
                }
            }
        }
    }
}

/** A column whose last line fades while there is more below it. */
@Composable
private fun Scrolling(modifier: Modifier, content: @Composable () -> Unit) {
    val scroll = rememberScrollState()
    val paper = MaterialTheme.colorScheme.background
    Column(
        modifier
            .drawWithContent {
                drawContent()
                if (scroll.canScrollForward) {
                    val fade = listOf(paper.copy(alpha = 0f), paper)
                    drawRect(Brush.verticalGradient(fade, size.height - 24.dp.toPx(), size.height))
                }
            }
            .verticalScroll(scroll)
    ) {
        content()
    }
}

/** Caps the text size of what is large already or only frames the status, to leave it room. */
@Composable
fun ModestText(content: @Composable () -> Unit) {
    val density = LocalDensity.current
    val capped = Density(density.density, minOf(density.fontScale, 1.3f))
    CompositionLocalProvider(LocalDensity provides capped, content = content)
}
