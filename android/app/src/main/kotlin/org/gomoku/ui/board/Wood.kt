package org.gomoku.ui.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.unit.dp
import kotlin.math.roundToInt
import kotlin.random.Random
import org.gomoku.core.BoardView

/** Straight-grained wood. The grain is seeded, so it is the same board every time. */
internal fun DrawScope.drawWood(colours: BoardColours) {
    drawRect(Brush.linearGradient(listOf(colours.woodLight, colours.woodDark)))
    val random = Random(5)
    repeat(90) {
        val x = random.nextFloat() * size.width
        fun wander(): Float = x + (random.nextFloat() - 0.5f) * size.width * 0.03f
        val fibre = Path()
        fibre.moveTo(x, 0f)
        fibre.cubicTo(
            wander(),
            size.height / 3,
            wander(),
            size.height * 2 / 3,
            wander(),
            size.height,
        )
        val width = size.width * (0.001f + random.nextFloat() * 0.006f)
        drawPath(fibre, colours.grain, 0.015f + random.nextFloat() * 0.04f, Stroke(width))
    }
}

/** Lines on whole pixels, so that all are equally sharp. */
internal fun DrawScope.drawGrid(board: BoardView, geometry: BoardGeometry, colours: BoardColours) {
    val (near, far) = geometry.margin to geometry.side - geometry.margin
    val thin = (geometry.cell / 32).roundToInt().coerceAtLeast(1).toFloat()
    val ink = colours.ink.copy(alpha = (geometry.cell / 40).coerceIn(0.35f, 0.75f))
    for (line in 1..geometry.lines) {
        val width = if (line == 1 || line == geometry.lines) thin * 2 else thin
        val at = (near + (line - 1) * geometry.cell - width / 2).roundToInt() + width / 2
        drawLine(ink, Offset(near, at), Offset(far, at), width, StrokeCap.Square)
        drawLine(ink, Offset(at, near), Offset(at, far), width, StrokeCap.Square)
    }
    for (star in board.starPoints) drawCircle(
        colours.ink,
        geometry.cell * 0.11f,
        geometry.centre(star),
    )
}

internal fun DrawScope.drawCoordinates(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
    measurer: TextMeasurer,
) {
    val style = TextStyle(colours.ink, minOf(geometry.cell * 0.42f, 15.dp.toPx()).toSp())
    val inset = geometry.cell * 0.36f
    fun label(text: String, centre: Offset) {
        val layout = measurer.measure(text, style)
        drawText(layout, topLeft = centre - Offset(layout.size.width / 2f, layout.size.height / 2f))
    }
    for (line in 0 until geometry.lines) {
        val crossing = geometry.centre(line, line)
        label(board.columns[line], Offset(crossing.x, geometry.side - inset * 1.1f))
        label(board.rows[line], Offset(inset, crossing.y))
    }
}
