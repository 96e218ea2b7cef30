package org.gomoku.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import kotlin.math.abs
import kotlin.math.roundToInt
import org.gomoku.core.BoardView
import org.gomoku.core.Colour
import org.gomoku.core.PointView
import org.gomoku.core.Span

/** Where the opening lets the next stone go. */
internal fun DrawScope.drawRestriction(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
) {
    val cell = geometry.cell
    board.barred?.let { barred ->
        val (start, end) = geometry.centre(barred.start) to geometry.centre(barred.end)
        val area = Rect(start.x, end.y, end.x, start.y).inflate(cell / 2)
        val corner = CornerRadius(cell / 4)
        drawRoundRect(colours.ink, area.topLeft, area.size, corner, alpha = 0.28f)
        drawRoundRect(colours.ink, area.topLeft, area.size, corner, dashed(cell / 20, cell / 5))
    }
    board.required?.let {
        drawCircle(
            colours.guide,
            cell * STONE_RADIUS,
            geometry.centre(it),
            style = Stroke(cell / 10),
        )
    }
}

/** The stones and their marks. [arrival] runs from 0 to 1 as the last stone settles. */
internal fun DrawScope.drawPosition(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
    arrival: Float,
) {
    val radius = geometry.cell * STONE_RADIUS
    for (view in board.points) {
        val stone = view.stone ?: continue
        val settled = if (view.point == board.lastMove) arrival else 1f
        drawStone(
            stone,
            geometry.centre(view.point),
            radius * (1.35f - 0.35f * settled),
            0.3f + 0.7f * settled,
        )
    }
    fun line(span: Span, colour: Color, stroke: Stroke) {
        val (start, end) = geometry.centre(span.start) to geometry.centre(span.end)
        drawLine(colour, start, end, stroke.width, StrokeCap.Round, stroke.pathEffect)
    }
    for (span in board.overlines) line(
        span,
        colours.overline,
        dashed(radius * 0.3f, radius * 0.53f),
    )
    val hasNumbers = board.points.any { it.number != null }
    for (span in board.winningLines) {
        if (hasNumbers) ringRow(span, geometry, colours)
        else line(span, colours.accent.copy(alpha = arrival), Stroke(radius * 0.32f))
    }
    if (!hasNumbers)
        board.lastMove?.let {
            drawCircle(colours.accent, radius * 0.32f, geometry.centre(it), arrival)
        }
}

/** Rings each stone of a row, where a line through them would hide their numbers. */
private fun DrawScope.ringRow(span: Span, geometry: BoardGeometry, colours: BoardColours) {
    val (start, end) = geometry.centre(span.start) to geometry.centre(span.end)
    val steps = (maxOf(abs(end.x - start.x), abs(end.y - start.y)) / geometry.cell).roundToInt()
    for (step in 0..steps) {
        val centre = lerp(start, end, step / steps.toFloat())
        drawCircle(
            colours.accent,
            geometry.cell * 0.45f,
            centre,
            style = Stroke(geometry.cell / 14),
        )
    }
}

/** Where a stone will land: cross-hairs, a ghost stone, and its coordinate clear of the finger. */
internal fun DrawScope.drawAim(
    target: PointView,
    stone: Colour,
    geometry: BoardGeometry,
    colours: BoardColours,
    measurer: TextMeasurer,
) {
    val (cell, centre) = geometry.cell to geometry.centre(target.point)
    val colour =
        if (target.stone == null && target.warning == null) colours.guide else colours.accent
    val (near, far) = geometry.margin to geometry.side - geometry.margin
    drawLine(colour, Offset(near, centre.y), Offset(far, centre.y), cell / 12)
    drawLine(colour, Offset(centre.x, near), Offset(centre.x, far), cell / 12)
    if (target.stone == null) drawStone(stone, centre, cell * STONE_RADIUS, alpha = 0.75f)
    drawCircle(colour, cell * 0.56f, centre, style = Stroke(cell / 12))

    val text =
        measurer.measure(
            target.warning ?: target.name,
            TextStyle(Color.White, 18.dp.toSp(), FontWeight.Bold),
        )
    val tag = Size(text.size.width + 20.dp.toPx(), text.size.height + 8.dp.toPx())
    val clearance = cell / 2 + 44.dp.toPx()
    // Near the top there is no room above, so it goes to the side that has more.
    val sideways = if (centre.x < geometry.side / 2) clearance else -clearance
    val place =
        centre +
            if (centre.y > clearance + tag.height / 2) Offset(0f, -clearance)
            else Offset(sideways, 0f)
    val corner =
        Offset(
            (place.x - tag.width / 2).coerceAtMost(geometry.side - tag.width).coerceAtLeast(0f),
            (place.y - tag.height / 2).coerceAtLeast(0f),
        )
    drawRoundRect(colour, corner, tag, CornerRadius(tag.height / 2))
    drawText(text, topLeft = corner + Offset(10.dp.toPx(), 4.dp.toPx()))
}

private fun dashed(width: Float, dash: Float): Stroke =
    Stroke(width, pathEffect = PathEffect.dashPathEffect(floatArrayOf(dash, dash)))
