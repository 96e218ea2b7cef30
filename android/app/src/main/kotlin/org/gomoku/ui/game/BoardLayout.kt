package org.gomoku.ui.game

import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.exclude
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.systemGestures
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
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import org.gomoku.core.BoardView
import org.gomoku.core.Point
import org.gomoku.core.Status
import org.gomoku.ui.Press
import org.gomoku.ui.board.Board
import org.gomoku.ui.board.BoardGeometry

val BoardInset: Dp = 6.dp

/** All that is not board: the bar, the seats or the chart, the status, and the buttons. */
private val RoomyWords: Dp = 340.dp
/** The same, with one row of buttons and low seats. */
private val CompactWords: Dp = 276.dp

/**
 * A board with its words. The board's size depends on the window alone, so it stays put while the
 * words around it change.
 */
@Composable
fun BoardLayout(
    board: BoardView,
    tap: (Point) -> Unit,
    press: Press,
    bar: @Composable () -> Unit,
    status: Status,
    controls: @Composable (isShort: Boolean) -> Unit,
    modifier: Modifier = Modifier,
    isResult: Boolean = false,
    aboveBoard: @Composable (isShort: Boolean) -> Unit = {},
    belowBoard: @Composable (hasList: Boolean) -> Unit = {},
    /** It stands under the status, where a wide window has room. */
    list: (@Composable ColumnScope.() -> Unit)? = null,
) {
    val textScale = LocalDensity.current.fontScale
    val actions = rememberActions(board, press)
    val words: @Composable ColumnScope.(Boolean, Boolean) -> Unit = { isShort, hasList ->
        belowBoard(hasList)
        BoxWithConstraints(if (hasList) Modifier.height(120.dp) else Modifier.weight(1f)) {
            val scale = status.scaleToFit(isResult, constraints)
            Scrolling {
                StatusPanel(status, isResult, Modifier.semantics { customActions = actions }, scale)
            }
        }
        if (hasList) list?.invoke(this)
        controls(isShort)
    }
    BoxWithConstraints(modifier.fillMaxSize(), Alignment.Center) {
        if (maxWidth > maxHeight) {
            val (side, isShort) = minOf(maxHeight, maxWidth * 0.6f) to (maxHeight < 420.dp)
            val hasList = list != null && maxHeight >= 600.dp && maxWidth >= 900.dp
            val height = if (hasList) maxOf(side, 600.dp) else 480.dp * textScale
            Row(
                Modifier.padding(start = clearOfBackGesture(side, board)),
                verticalAlignment = Alignment.CenterVertically,
            ) {
                Board(board, tap, actions, Modifier.size(side).padding(BoardInset))
                Column(Modifier.widthIn(max = 440.dp).heightIn(max = height)) {
                    ModestText(bar)
                    ModestText { aboveBoard(isShort) }
                    words(isShort, hasList)
                }
            }
        } else {
            val largerText = 150.dp * (textScale - 1)
            val width = maxWidth - clearOfBackGesture(maxWidth, board) * 2
            val isShort = maxHeight - RoomyWords - largerText < minOf(width, 420.dp)
            val rest = maxHeight - largerText - if (isShort) CompactWords else RoomyWords
            val side = minOf(width, maxOf(rest, maxHeight * 0.42f))
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                ModestText(bar)
                Spacer(Modifier.height((rest - side).coerceAtLeast(0.dp) * 0.3f))
                Column(
                    Modifier.widthIn(max = maxOf(side, 480.dp)),
                    horizontalAlignment = Alignment.CenterHorizontally,
                ) {
                    ModestText { aboveBoard(isShort) }
                    Board(board, tap, actions, Modifier.size(side).padding(BoardInset))
                    words(isShort, false)
                }
            }
        }
    }
}

/** What TalkBack offers on the board and the status. */
@Composable
fun rememberActions(board: BoardView, press: Press): List<CustomAccessibilityAction> =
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

/**
 * How far a board must stand from the screen's side for no slide from its edge column to be the
 * Back gesture. An app may claim only 200 dp of that edge, which is less than a board.
 */
@Composable
fun clearOfBackGesture(side: Dp, board: BoardView): Dp {
    val edges = WindowInsets.systemGestures.exclude(WindowInsets.safeDrawing).asPaddingValues()
    val zone =
        maxOf(
            edges.calculateLeftPadding(LayoutDirection.Ltr),
            edges.calculateRightPadding(LayoutDirection.Ltr),
        )
    val geometry = BoardGeometry(board.size.toInt(), (side - zone * 2).value)
    return (zone - BoardInset - (geometry.margin - geometry.cell / 2).dp).coerceAtLeast(0.dp)
}

/** For large text, which may not fit: a column whose last line fades while there is more below. */
@Composable
fun Scrolling(content: @Composable () -> Unit) {
    val scroll = rememberScrollState()
    val paper = MaterialTheme.colorScheme.background
    Column(
        Modifier.drawWithContent {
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
