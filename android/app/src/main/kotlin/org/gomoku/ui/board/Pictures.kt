package org.gomoku.ui.board

import android.content.Context
import android.graphics.Bitmap
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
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
import org.gomoku.ui.LocalBoardColours

/** A board too small to play on. */
@Composable
fun BoardPicture(board: BoardView, modifier: Modifier = Modifier) {
    val colours = LocalBoardColours.current
    Canvas(modifier.clip(RoundedCornerShape(6.dp))) {
        val geometry = BoardGeometry(board.size.toInt(), size.width)
        drawWood(colours)
        drawGrid(board, geometry, colours)
        drawPosition(board, geometry, colours, arrival = 1f)
    }
}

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
        drawPosition(board, geometry, colours, arrival = 1f)
        drawNumbers(board, geometry, colours, measurer)
    }
    return image.asAndroidBitmap()
}

/** A corner of a game that Black has won, row by row: `x` is black and `o` is white. */
private val BannerRows: List<String> =
    listOf(
        "......x..",
        "...o.xo..",
        "..oxxxo..",
        "...xoo...",
        "..x.o....",
    )

/** The home screen's picture. */
@Composable
fun Banner(modifier: Modifier = Modifier) {
    val colours = LocalBoardColours.current
    val (columns, rows) = BannerRows.first().length to BannerRows.size
    Canvas(modifier.aspectRatio((columns + 0.5f) / (rows + 0.5f)).shadow(3.dp, BoardShape)) {
        val cell = size.height / (rows + 0.5f)
        fun at(line: Int): Float = (line + 0.75f) * cell
        val ink = colours.ink.copy(alpha = 0.6f)
        drawWood(colours)
        repeat(columns) {
            drawLine(ink, Offset(at(it), 0f), Offset(at(it), size.height), cell / 36)
        }
        repeat(rows) { drawLine(ink, Offset(0f, at(it)), Offset(size.width, at(it)), cell / 36) }
        BannerRows.forEachIndexed { row, marks ->
            marks.forEachIndexed { column, mark ->
                val colour = if (mark == 'x') Colour.BLACK else Colour.WHITE
                if (mark != '.') drawStone(colour, Offset(at(column), at(row)), cell * STONE_RADIUS)
            }
        }
    }
}
