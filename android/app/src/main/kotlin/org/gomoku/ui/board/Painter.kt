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
import androidx.compose.ui.graphics.drawscope.DrawStyle
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import kotlin.math.roundToInt
import org.gomoku.core.Drawing
import org.gomoku.core.Figure
import org.gomoku.core.Location
import org.gomoku.core.Paint
import org.gomoku.core.Pen

/** The last stone, whose [progress] runs from 0 to 1 as it settles. */
internal class Arrival(val centre: Offset, val progress: Float)

/** Paints one of the core's drawings over the whole canvas. */
internal fun DrawScope.paint(
    drawing: Drawing,
    colours: BoardColours,
    measurer: TextMeasurer,
    arrival: Arrival? = null,
) {
    val painter = Painter(this, drawing, colours, measurer, arrival)
    drawing.figures.forEach(painter::draw)
}

private class Painter(
    private val canvas: DrawScope,
    drawing: Drawing,
    private val colours: BoardColours,
    private val measurer: TextMeasurer,
    private val arrival: Arrival?,
) {
    /** Pixels to a unit. Only locations use the first, so a stretched dot stays round. */
    private val scaleAcross: Float = canvas.size.width / drawing.width
    private val scale: Float = canvas.size.height / drawing.height

    fun draw(figure: Figure) {
        when (figure) {
            is Figure.Wood -> canvas.drawWood(colours)
            is Figure.Stones -> stones(figure)
            is Figure.Grid -> grid(figure)
            is Figure.Line -> line(figure)
            is Figure.Circle -> circle(figure)
            is Figure.Rectangle -> rectangle(figure)
            is Figure.Polygon -> polygon(figure)
            is Figure.Text -> text(figure)
        }
    }

    private fun stones(stones: Figure.Stones) {
        val radius = stones.radius * scale
        for (centre in stones.centres.map(::place)) {
            val isArriving = arrival != null && (arrival.centre - centre).getDistance() < radius
            val settled = if (isArriving) arrival.progress else 1f
            val swollen = radius * (1.35f - 0.35f * settled)
            canvas.drawStone(stones.colour, centre, swollen, alpha = 0.3f + 0.7f * settled)
        }
    }

    /** Its lines lie on whole pixels, so that all are equally sharp. */
    private fun grid(grid: Figure.Grid) {
        val near = place(grid.topLeft)
        val far = place(grid.bottomRight)
        val exactWidth = grid.pen.width * scale
        val width = exactWidth.roundToInt().coerceAtLeast(1).toFloat()
        // A line that was widened to a pixel is made fainter, or a small board would look heavy.
        val alpha = (exactWidth / width).coerceIn(0.7f, 1f)
        val ink = colour(grid.pen.paint)
        fun snap(middle: Float): Float = (middle - width / 2).roundToInt() + width / 2
        fun rule(start: Offset, end: Offset): Unit =
            canvas.drawLine(ink, start, end, width, StrokeCap.Square, alpha = alpha)
        for (x in grid.xs.map { snap(it * scaleAcross) }) rule(Offset(x, near.y), Offset(x, far.y))
        for (y in grid.ys.map { snap(it * scale) }) rule(Offset(near.x, y), Offset(far.x, y))
    }

    private fun line(line: Figure.Line) {
        val pen = line.pen
        canvas.drawLine(
            colour(pen.paint),
            place(line.start),
            place(line.end),
            pen.width * scale,
            StrokeCap.Round,
            dashes(pen),
        )
    }

    private fun circle(circle: Figure.Circle) {
        fillAndOutline(circle.fill, circle.pen) { colour, style ->
            canvas.drawCircle(colour, circle.radius * scale, place(circle.centre), style = style)
        }
    }

    private fun rectangle(rectangle: Figure.Rectangle) {
        val area = Rect(place(rectangle.topLeft), place(rectangle.bottomRight))
        val rounding = CornerRadius(rectangle.rounding * scale)
        fillAndOutline(rectangle.fill, rectangle.pen) { colour, style ->
            canvas.drawRoundRect(colour, area.topLeft, area.size, rounding, style)
        }
    }

    private fun polygon(polygon: Figure.Polygon) {
        val path = Path()
        for ((index, corner) in polygon.corners.map(::place).withIndex()) {
            if (index == 0) path.moveTo(corner.x, corner.y) else path.lineTo(corner.x, corner.y)
        }
        path.close()
        fillAndOutline(polygon.fill, polygon.pen) { colour, style ->
            canvas.drawPath(path, colour, style = style)
        }
    }

    private fun text(text: Figure.Text) {
        val size = with(canvas) { (text.size * scale).toSp() }
        val weight = if (text.isBold) FontWeight.Bold else FontWeight.Normal
        val layout = measurer.measure(text.text, TextStyle(fontSize = size, fontWeight = weight))
        val half = Offset(layout.size.width / 2f, layout.size.height / 2f)
        canvas.drawText(layout, colour(text.paint), place(text.centre) - half)
    }

    private fun fillAndOutline(fill: Paint?, pen: Pen?, draw: (Color, DrawStyle) -> Unit) {
        if (fill != null) draw(colour(fill), Fill)
        if (pen != null) draw(colour(pen.paint), stroke(pen))
    }

    private fun stroke(pen: Pen): Stroke =
        Stroke(
            pen.width * scale,
            cap = StrokeCap.Round,
            join = StrokeJoin.Round,
            pathEffect = dashes(pen),
        )

    private fun dashes(pen: Pen): PathEffect? {
        if (pen.gap == 0) return null
        return PathEffect.dashPathEffect(floatArrayOf(pen.dash * scale, pen.gap * scale))
    }

    /** What is red marks the last stone or its five, so it fades in with that stone. */
    private fun colour(paint: Paint): Color {
        if (paint != Paint.ACCENT || arrival == null) return colours[paint]
        return colours[paint].copy(alpha = arrival.progress)
    }

    private fun place(location: Location): Offset =
        Offset(location.x * scaleAcross, location.y * scale)
}
