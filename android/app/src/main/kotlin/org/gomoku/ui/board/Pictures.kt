package org.gomoku.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.geometry.Offset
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
