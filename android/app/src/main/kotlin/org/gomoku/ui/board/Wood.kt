package org.gomoku.ui.board

import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import kotlin.random.Random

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
