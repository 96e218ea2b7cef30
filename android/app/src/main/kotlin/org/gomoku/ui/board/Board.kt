package org.gomoku.ui.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import kotlin.math.roundToInt
import org.gomoku.core.BoardView
import org.gomoku.core.Point
import org.gomoku.core.PointView
import org.gomoku.ui.LocalBoardColours

internal val BoardShape: RoundedCornerShape = RoundedCornerShape(10.dp)

/** The board that is played on. [modifier] must make it square. */
@Composable
fun Board(
    board: BoardView,
    tap: (Point) -> Unit,
    actions: List<CustomAccessibilityAction>,
    modifier: Modifier = Modifier,
) {
    val lines = board.size.toInt()
    val colours = LocalBoardColours.current
    val measurer = rememberTextMeasurer(cacheSize = 2 * lines + 100)
    val arrival = rememberArrival(board)
    val currentTap by rememberUpdatedState(tap)
    var aim: Point? by remember { mutableStateOf(null) }
    Box(
        modifier.shadow(3.dp, BoardShape).testTag("board").pointerInput(lines) {
            followFinger(lines, { aim = it }, { currentTap(it) })
        }
    ) {
        // A layer of its own, so that the wood is not drawn again while a finger slides.
        Canvas(Modifier.fillMaxSize().graphicsLayer()) {
            paint(board.drawing.surface, colours, measurer)
        }
        Canvas(Modifier.fillMaxSize().graphicsLayer()) {
            val geometry = BoardGeometry(lines, size.width)
            val arriving = board.lastMove?.let { Arrival(geometry.centre(it), arrival.value) }
            paint(board.drawing.stones, colours, measurer, arriving)
            paint(board.drawing.marks, colours, measurer, arriving)
            val target = board.points.find { it.point == (aim ?: board.pending) }
            if (target != null && board.nextStone != null) {
                drawAim(target, board.nextStone, geometry, colours, measurer)
            }
        }
        WithTrueBounds { PointNodes(board, tap, actions) }
    }
}

/** Runs from 0 to 1 when a stone is added. After an undo or a rotation it is 1 from the start. */
@Composable
private fun rememberArrival(board: BoardView): Animatable<Float, AnimationVector1D> {
    val stones = board.points.count { it.stone != null }
    val stonesAtLastDraw = remember { mutableIntStateOf(stones) }
    val arrival =
        remember(stones) { Animatable(if (stones > stonesAtLastDraw.intValue) 0f else 1f) }
    LaunchedEffect(stones) {
        stonesAtLastDraw.intValue = stones
        arrival.animateTo(1f, tween(160))
    }
    return arrival
}

/** Compose grows a small control's bounds to 48 dp, which would frame a point's neighbours. */
@Composable
private fun WithTrueBounds(content: @Composable () -> Unit) {
    val usual = LocalViewConfiguration.current
    val exact =
        remember(usual) {
            object : ViewConfiguration by usual {
                override val minimumTouchTargetSize: DpSize = DpSize.Zero
            }
        }
    CompositionLocalProvider(LocalViewConfiguration provides exact, content = content)
}

/** An invisible node on each point, in reading order, for TalkBack and Switch Access. */
@Composable
private fun PointNodes(
    board: BoardView,
    tap: (Point) -> Unit,
    actions: List<CustomAccessibilityAction>,
) {
    val lines = board.size.toInt()
    val points = board.points.chunked(lines).asReversed().flatten()
    Layout(
        { points.forEach { PointNode(it, tap, actions) } },
        Modifier.fillMaxSize().semantics {
            contentDescription = board.label
            isTraversalGroup = true
            // Last, so that no other control lies beyond all the points.
            traversalIndex = 1f
        },
    ) { nodes, constraints ->
        val geometry = BoardGeometry(lines, constraints.maxWidth.toFloat())
        val cell = geometry.cell.toInt()
        val placeables = nodes.map { it.measure(Constraints.fixed(cell, cell)) }
        layout(constraints.maxWidth, constraints.maxHeight) {
            points.zip(placeables) { view, node ->
                val centre = geometry.centre(view.point)
                node.place((centre.x - cell / 2f).roundToInt(), (centre.y - cell / 2f).roundToInt())
            }
        }
    }
}

@Composable
private fun PointNode(
    view: PointView,
    tap: (Point) -> Unit,
    actions: List<CustomAccessibilityAction>,
) {
    Spacer(
        Modifier.testTag(view.name).semantics(mergeDescendants = true) {
            contentDescription = view.label
            customActions = actions
            onClick {
                tap(view.point)
                true
            }
        }
    )
}
