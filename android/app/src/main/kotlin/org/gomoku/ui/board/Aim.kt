package org.gomoku.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import org.gomoku.core.Colour
import org.gomoku.core.Paint
import org.gomoku.core.PointView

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
        if (target.stone == null && target.warning == null) colours[Paint.GUIDE]
        else colours[Paint.ACCENT]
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
