package org.gomoku.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.dp
import org.gomoku.core.Colour

/** A stone's radius, in cells. */
internal const val STONE_RADIUS: Float = 0.47f

private val BlackShades: List<Color> =
    listOf(Color(0xFF66686B), Color(0xFF242527), Color(0xFF060607))
private val WhiteShades: List<Color> = listOf(Color.White, Color(0xFFF3F0EA), Color(0xFFC7C1B6))

/** A stone lit from the top left. */
internal fun DrawScope.drawStone(colour: Colour, centre: Offset, radius: Float, alpha: Float = 1f) {
    val below = centre + Offset(radius * 0.08f, radius * 0.14f)
    val shadow =
        Brush.radialGradient(
            0.7f to Color(0x80201000),
            1f to Color(0x00201000),
            center = below,
            radius = radius * 1.16f,
        )
    drawCircle(shadow, radius * 1.16f, below, alpha * alpha)
    val shades = if (colour == Colour.BLACK) BlackShades else WhiteShades
    val light = centre - Offset(radius * 0.35f, radius * 0.4f)
    drawCircle(Brush.radialGradient(shades, light, radius * 1.5f), radius, centre, alpha)
}

/** A stone beside text, or an empty ring for no colour. Its rim shows it against any theme. */
@Composable
fun StoneIcon(colour: Colour?, modifier: Modifier = Modifier) {
    val rim = MaterialTheme.colorScheme.outline
    Canvas(modifier) {
        val radius = size.minDimension * 0.45f
        if (colour != null) drawStone(colour, center, radius)
        val dashes = PathEffect.dashPathEffect(floatArrayOf(radius * 0.39f, radius * 0.39f))
        val stroke = Stroke(1.dp.toPx(), pathEffect = dashes.takeIf { colour == null })
        drawCircle(rim, radius, style = stroke)
    }
}
