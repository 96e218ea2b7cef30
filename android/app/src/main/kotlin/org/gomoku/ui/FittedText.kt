package org.gomoku.ui

import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.material3.LocalTextStyle
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.em

/** Text that shrinks, down to half, rather than break a word or outgrow its room. */
@Composable
fun FittedText(
    text: String,
    modifier: Modifier = Modifier,
    style: TextStyle = LocalTextStyle.current,
    color: Color = Color.Unspecified,
    textAlign: TextAlign? = null,
    maxLines: Int = Int.MAX_VALUE,
) {
    Text(
        text,
        modifier,
        color,
        autoSize = WholeWords(style.fontSize),
        textAlign = textAlign,
        maxLines = maxLines,
        // So that the lines close up as the letters shrink.
        style = style.copy(lineHeight = (style.lineHeight.value / style.fontSize.value).em),
    )
}

private data class WholeWords(val largest: TextUnit) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(
        constraints: Constraints,
        text: AnnotatedString,
    ): TextUnit =
        (20 downTo 11)
            .map { largest * it / 20 }
            .firstOrNull { size ->
                val lines = performLayout(constraints, text, size).multiParagraph
                !lines.didExceedMaxLines &&
                    lines.minIntrinsicWidth <= constraints.maxWidth &&
                    lines.height <= constraints.maxHeight
            } ?: (largest / 2)
}
