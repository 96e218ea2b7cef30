package org.gomoku.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import org.gomoku.core.BoardMark
import org.gomoku.core.BoardView
import org.gomoku.core.Colour
import org.gomoku.core.Point
import org.gomoku.core.Span

/** The stones and their marks. [arrival] runs from 0 to 1 as the last stone settles. */
internal fun DrawScope.drawPosition(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
    measurer: TextMeasurer,
    arrival: Float,
) {
    val (under, over) = board.marks.partition { it is BoardMark.Barred }
    under.forEach { drawMark(it, geometry, colours, measurer, arrival) }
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
    over.forEach { drawMark(it, geometry, colours, measurer, arrival) }
}

private fun DrawScope.drawMark(
    mark: BoardMark,
    geometry: BoardGeometry,
    colours: BoardColours,
    measurer: TextMeasurer,
    arrival: Float,
) {
    val cell = geometry.cell
    fun line(span: Span, colour: Color, width: Float, dashes: PathEffect? = null) =
        drawLine(
            colour,
            geometry.centre(span.start),
            geometry.centre(span.end),
            cell * width,
            StrokeCap.Round,
            dashes,
        )
    fun disc(point: Point, colour: Color, radius: Float) =
        drawCircle(colour, cell * radius, geometry.centre(point))
    fun ring(point: Point, colour: Color, radius: Float, width: Float, dashes: PathEffect? = null) =
        drawCircle(
            colour,
            cell * radius,
            geometry.centre(point),
            style = Stroke(cell * width, pathEffect = dashes),
        )
    fun cross(point: Point, colour: Color, reach: Float, width: Float) {
        val centre = geometry.centre(point)
        for (arm in listOf(Offset(reach, reach) * cell, Offset(reach, -reach) * cell)) drawLine(
            colour,
            centre - arm,
            centre + arm,
            cell * width,
            StrokeCap.Round,
        )
    }
    fun digits(point: Point, number: Int, colour: Color, height: Float) {
        val style = TextStyle(fontSize = (cell * height).toSp(), fontWeight = FontWeight.Bold)
        val text = measurer.measure("$number", style)
        drawText(
            text,
            colour,
            geometry.centre(point) - Offset(text.size.width / 2f, text.size.height / 2f),
        )
    }
    fun dashes(on: Float, off: Float = on): PathEffect =
        PathEffect.dashPathEffect(floatArrayOf(cell * on, cell * off))
    when (mark) {
        is BoardMark.Barred -> {
            val (start, end) = geometry.centre(mark.span.start) to geometry.centre(mark.span.end)
            val area = Rect(start.x, end.y, end.x, start.y).inflate(cell / 2)
            val corner = CornerRadius(cell / 4)
            drawRoundRect(colours.ink, area.topLeft, area.size, corner, alpha = 0.28f)
            drawRoundRect(
                colours.ink,
                area.topLeft,
                area.size,
                corner,
                Stroke(cell / 20, pathEffect = dashes(0.2f)),
            )
        }
        is BoardMark.Required -> ring(mark.point, colours.guide, STONE_RADIUS, 0.1f)
        is BoardMark.Overline -> line(mark.span, colours.overline, 0.14f, dashes(0.25f))
        is BoardMark.WinningLine -> line(mark.span, colours.accent.copy(alpha = arrival), 0.15f)
        is BoardMark.WinningStone -> ring(mark.point, colours.accent, 0.45f, 0.07f)
        is BoardMark.LastMove -> disc(mark.point, colours.accent.copy(alpha = arrival), 0.15f)
        is BoardMark.Threat ->
            if (mark.isFour) line(mark.span, colours.threat(mark.colour), 0.2f)
            else line(mark.span, colours.threat(mark.colour), 0.13f, dashes(0.14f, 0.24f))
        is BoardMark.Fork -> {
            // Black's aim up, and White's down.
            val centre = geometry.centre(mark.point)
            val reach = cell * if (mark.colour == Colour.BLACK) -0.38f else 0.38f
            val triangle = Path()
            triangle.moveTo(centre.x, centre.y + reach)
            triangle.lineTo(centre.x + reach * 0.87f, centre.y - reach / 2)
            triangle.lineTo(centre.x - reach * 0.87f, centre.y - reach / 2)
            triangle.close()
            drawPath(triangle, if (mark.colour == Colour.BLACK) Color.Black else Color.White)
            drawPath(
                triangle,
                colours.threat(mark.colour),
                style = Stroke(cell / 14, join = StrokeJoin.Round),
            )
        }
        is BoardMark.MoveNumber -> {
            val height = if (mark.number > 99u) 0.36f else 0.46f
            digits(
                mark.point,
                mark.number.toInt(),
                colours.number(mark.colour, mark.isLast),
                height,
            )
        }
        is BoardMark.Suggested -> {
            disc(mark.point, Color.White.copy(alpha = 0.55f), 0.42f)
            ring(mark.point, colours.guide, 0.42f, 0.11f)
            disc(mark.point, colours.guide, 0.16f)
        }
        is BoardMark.Fault ->
            if (mark.hasStone) ring(mark.point, colours.accent, 0.52f, 0.125f)
            else cross(mark.point, colours.accent, 0.24f, 0.125f)
        is BoardMark.Variation -> {
            val colour = if (mark.colour == Colour.BLACK) Color.Black else Color.White
            ring(
                mark.point,
                colour,
                0.45f,
                0.075f,
                dashes(0.14f, 0.095f).takeUnless { mark.isMain },
            )
        }
        is BoardMark.Candidate -> {
            disc(mark.point, if (mark.isBest) colours.opinion else colours.lesserOpinion, 0.39f)
            ring(mark.point, colours.opinion, 0.39f, 0.04f)
            digits(
                mark.point,
                mark.chance.toInt(),
                Color.White,
                0.42f,
            )
        }
        is BoardMark.Wins -> {
            val centre = geometry.centre(mark.point)
            val square = Rect(centre, cell * 0.35f)
            rotate(45f, centre) {
                drawRect(colours.guide, square.topLeft, square.size)
                drawRect(Color.White, square.topLeft, square.size, style = Stroke(cell * 0.04f))
            }
            digits(mark.point, mark.moves.toInt(), Color.White, 0.42f)
        }
        is BoardMark.Played -> {
            val box = Rect(geometry.centre(mark.point), cell * 0.38f)
            drawRoundRect(colours.ink, box.topLeft, box.size, CornerRadius(cell / 8))
            digits(
                mark.point,
                mark.games.toInt(),
                Color.White,
                if (mark.games > 99u) 0.34f else 0.42f,
            )
        }
        is BoardMark.Loses -> cross(mark.point, colours.loss, 0.175f, 0.09f)
        is BoardMark.Forbidden -> {
            val centre = geometry.centre(mark.point)
            val arm = Offset(cell, cell) * 0.175f
            disc(mark.point, Color.White, 0.275f)
            ring(mark.point, colours.loss, 0.275f, 0.09f)
            drawLine(colours.loss, centre - arm, centre + arm, cell * 0.09f)
        }
        is BoardMark.Unproved -> {
            disc(mark.point, colours.paleOpinion, 0.15f)
            ring(mark.point, colours.opinion, 0.15f, 0.04f)
        }
    }
}
