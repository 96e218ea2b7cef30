package org.gomoku.ui.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import org.gomoku.core.BoardView
import org.gomoku.core.Colour

/** A four is a solid line and an open three a dashed one. Black's points aim up, White's down. */
internal fun DrawScope.drawThreats(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
) {
    val cell = geometry.cell
    for (line in board.threatLines) {
        val (start, end) = geometry.centre(line.span.start) to geometry.centre(line.span.end)
        val dashes = PathEffect.dashPathEffect(floatArrayOf(cell * 0.14f, cell * 0.24f))
        val width = cell * if (line.isFour) 0.2f else 0.13f
        drawLine(
            colours.threat(line.colour),
            start,
            end,
            width,
            StrokeCap.Round,
            dashes.takeUnless { line.isFour },
        )
    }
    for (double in board.doubleThreats) {
        val centre = geometry.centre(double.point)
        val reach = cell * if (double.colour == Colour.BLACK) -0.38f else 0.38f
        val triangle = Path()
        triangle.moveTo(centre.x, centre.y + reach)
        triangle.lineTo(centre.x + reach * 0.87f, centre.y - reach / 2)
        triangle.lineTo(centre.x - reach * 0.87f, centre.y - reach / 2)
        triangle.close()
        drawPath(triangle, if (double.colour == Colour.BLACK) Color.Black else Color.White)
        drawPath(
            triangle,
            colours.threat(double.colour),
            style = Stroke(cell / 14, join = StrokeJoin.Round),
        )
    }
}

/** The coach's move is a target. A wrong move is ringed, or crossed out if it has no stone. */
internal fun DrawScope.drawAdvice(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
) {
    val cell = geometry.cell
    board.suggested?.let(geometry::centre)?.let { centre ->
        drawCircle(Color.White, cell * 0.42f, centre, alpha = 0.55f)
        drawCircle(colours.guide, cell * 0.42f, centre, style = Stroke(cell / 9))
        drawCircle(colours.guide, cell * 0.16f, centre)
    }
    val fault = board.points.find { it.point == board.fault } ?: return
    val centre = geometry.centre(fault.point)
    if (fault.stone != null) {
        drawCircle(colours.accent, cell * 0.52f, centre, style = Stroke(cell / 8))
    } else {
        for (arm in listOf(Offset(0.24f, 0.24f), Offset(0.24f, -0.24f))) {
            drawLine(
                colours.accent,
                centre - arm * cell,
                centre + arm * cell,
                cell / 8,
                StrokeCap.Round,
            )
        }
    }
}

/** The last move's number is red. */
internal fun DrawScope.drawNumbers(
    board: BoardView,
    geometry: BoardGeometry,
    colours: BoardColours,
    measurer: TextMeasurer,
) {
    val cell = geometry.cell
    for (view in board.points) {
        val number = view.number?.toString() ?: continue
        val (centre, isLast) = geometry.centre(view.point) to (view.point == board.lastMove)
        val height = (cell * if (number.length > 2) 0.36f else 0.46f).toSp()
        val text =
            measurer.measure(number, TextStyle(fontSize = height, fontWeight = FontWeight.Bold))
        val ink = colours.number(view.stone, isLast)
        drawText(text, ink, centre - Offset(text.size.width / 2f, text.size.height / 2f))
    }
}
