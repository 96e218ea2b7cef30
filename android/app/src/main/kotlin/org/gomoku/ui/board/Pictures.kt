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
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asAndroidBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.font.createFontFamilyResolver
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import org.gomoku.core.BoardView
import org.gomoku.core.Sketch
import org.gomoku.ui.LocalBoardColours

private const val SHARED_SIDE: Int = 1200

/** A board to share, the same on every device. */
fun renderBoard(board: BoardView, context: Context): Bitmap {
    val density = Density(3f)
    val image = ImageBitmap(SHARED_SIDE, SHARED_SIDE)
    val measurer = TextMeasurer(createFontFamilyResolver(context), density, LayoutDirection.Ltr)
    val canvas = androidx.compose.ui.graphics.Canvas(image)
    val size = Size(SHARED_SIDE.toFloat(), SHARED_SIDE.toFloat())
    CanvasDrawScope().draw(density, LayoutDirection.Ltr, canvas, size) {
        paint(board.drawing.surface, BoardColours.Day, measurer)
        paint(board.drawing.stones, BoardColours.Day, measurer)
        paint(board.drawing.marks, BoardColours.Day, measurer)
    }
    return image.asAndroidBitmap()
}

@Composable
fun Banner(sketch: Sketch, modifier: Modifier = Modifier) {
    val shape = sketch.drawing.width.toFloat() / sketch.drawing.height
    SketchCanvas(sketch, modifier.aspectRatio(shape).shadow(3.dp, BoardShape))
}

@Composable
fun Thumbnail(sketch: Sketch) {
    SketchCanvas(sketch, Modifier.size(64.dp).clip(RoundedCornerShape(8.dp)))
}

@Composable
private fun SketchCanvas(sketch: Sketch, modifier: Modifier) {
    val colours = LocalBoardColours.current
    val measurer = rememberTextMeasurer()
    Canvas(modifier) { paint(sketch.drawing, colours, measurer) }
}
