package org.gomoku.ui.board

import androidx.compose.ui.geometry.Offset
import kotlin.math.roundToInt
import org.gomoku.core.Point

/** Round the grid, in cells: room for half a stone, and for the coordinates beyond it. */
const val BOARD_MARGIN: Float = 1.25f

/**
 * Where the crossings lie on a square of [side] pixels, whose y runs downwards. `tests/touches.txt`
 * holds every shell to the same answers.
 */
class BoardGeometry(val lines: Int, val side: Float) {
    val cell: Float = side / (lines - 1 + 2 * BOARD_MARGIN)
    val margin: Float = BOARD_MARGIN * cell

    fun centre(point: Point): Offset =
        Offset(
            margin + point.column.toInt() * cell,
            margin + (lines - 1 - point.row.toInt()) * cell,
        )

    /** The nearest crossing, unless the touch is more than half a cell outside the grid. */
    fun nearest(touch: Offset): Point? {
        val column = line(touch.x) ?: return null
        val rowFromTop = line(touch.y) ?: return null
        return Point(column.toUByte(), (lines - 1 - rowFromTop).toUByte())
    }

    private fun line(pixels: Float): Int? =
        (pixels / cell - BOARD_MARGIN)
            .takeIf { it in -0.5f..lines - 0.5f }
            ?.roundToInt()
            ?.coerceIn(0, lines - 1)
}
