package org.gomoku.ui.board

import android.content.Context
import android.graphics.Bitmap
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asAndroidBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.font.createFontFamilyResolver
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import org.gomoku.core.BoardView
import org.gomoku.core.Colour
import org.gomoku.core.Sketch
import org.gomoku.ui.LocalBoardColours

/** A board to share, the same on every device. */
fun renderBoard(board: BoardView, context: Context): Bitmap {
    val (side, density, colours) = Triple(1200, Density(3f), BoardColours.Day)
    val image = ImageBitmap(side, side)
    val measurer = TextMeasurer(createFontFamilyResolver(context), density, LayoutDirection.Ltr)
    val geometry = BoardGeometry(board.size.toInt(), side.toFloat())
    val canvas = androidx.compose.ui.graphics.Canvas(image)
    CanvasDrawScope().draw(
        density,
        LayoutDirection.Ltr,
        canvas,
        Size(geometry.side, geometry.side),
    ) {
        drawWood(colours)
        drawGrid(board, geometry, colours)
        drawCoordinates(board, geometry, colours, measurer)
        drawPosition(board, geometry, colours, measurer, arrival = 1f)
    }
    return image.asAndroidBitmap()
}

@Composable
fun Banner(sketch: Sketch, modifier: Modifier = Modifier) {
    val shape = (sketch.columns.toInt() + 0.5f) / (sketch.rows.toInt() + 0.5f)
    SketchCanvas(sketch, modifier.aspectRatio(shape).shadow(3.dp, BoardShape))
}

@Composable
fun Thumbnail(sketch: Sketch) {
    SketchCanvas(sketch, Modifier.size(64.dp).clip(RoundedCornerShape(8.dp)))
}

@Composable
private fun SketchCanvas(sketch: Sketch, modifier: Modifier) {
    val colours = LocalBoardColours.current
    val (columns, rows) = sketch.columns.toInt() to sketch.rows.toInt()
    Canvas(modifier) {
        val cell = size.height / (rows + 0.5f)
        fun at(line: Int): Float = (line + 0.75f) * cell
        val (ink, width) = colours.ink.copy(alpha = 0.5f) to maxOf(cell / 36, 1f)
        drawWood(colours)
        repeat(columns) { drawLine(ink, Offset(at(it), 0f), Offset(at(it), size.height), width) }
        repeat(rows) { drawLine(ink, Offset(0f, at(it)), Offset(size.width, at(it)), width) }
        for ((colour, points) in
            listOf(Colour.BLACK to sketch.black, Colour.WHITE to sketch.white)) {
            for ((column, row) in points) {
                val centre = Offset(at(column.toInt()), at(rows - 1 - row.toInt()))
                drawStone(colour, centre, cell * STONE_RADIUS)
            }
        }
    }
}
