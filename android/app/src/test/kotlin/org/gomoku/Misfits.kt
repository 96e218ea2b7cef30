package org.gomoku

import android.graphics.Bitmap
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isDialog
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.text.TextLayoutResult
import androidx.core.graphics.ColorUtils

private val SemanticsNode.lineage
    get() = generateSequence(this) { it.parent }

private val SemanticsNode.density
    get() = layoutInfo.density.density

/** What is too small to touch, cut off, or too faint to read in this [picture] of the screen. */
fun ComposeTestRule.misfits(picture: Bitmap): List<String> {
    val hasDialog = onAllNodes(isDialog()).fetchSemanticsNodes().any()
    // A point is smaller, but a finger aims at the whole board.
    val controls = onAllNodes(hasClickAction() and !isPoint).fetchSemanticsNodes()
    val small = controls.filter { minOf(it.size.width, it.size.height) < 47.5f * it.density }
    val texts = onAllNodes(hasText("", substring = true), useUnmergedTree = true)
    val faults =
        texts.fetchSemanticsNodes().mapNotNull { node ->
            val layouts = mutableListOf<TextLayoutResult>()
            node.config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action?.invoke(layouts)
            val layout = layouts.singleOrNull() ?: return@mapNotNull null
            val fault =
                when {
                    isCutOff(node, layout) -> "cut off"
                    breaksAWord(layout) -> "broken"
                    !hasDialog && isInPlainSight(node) && contrast(node, picture) < 4.5 -> "faint"
                    else -> null
                }
            fault?.let { "$it: ${layout.layoutInput.text.take(40)}" }
        }
    return faults + small.map { "small: ${it.config.getOrNull(SemanticsProperties.TestTag)}" }
}

private fun isCutOff(node: SemanticsNode, layout: TextLayoutResult): Boolean {
    val scrolls = node.lineage.any(hasScrollAction()::matches)
    val room = if (scrolls) node.size.height.toFloat() else node.boundsInRoot.height
    return layout.multiParagraph.didExceedMaxLines || layout.multiParagraph.height > room + 1
}

private fun breaksAWord(layout: TextLayoutResult): Boolean {
    val text = layout.layoutInput.text.text
    val twoLetters = Regex("[\\p{IsLatin}\\p{IsCyrillic}]{2}")
    // An address or a package's name may break anywhere.
    return !text.contains(Regex("\\w[./]\\w|[a-z]-[a-z]{12}")) &&
        (1 until layout.lineCount).map(layout::getLineStart).any {
            twoLetters.matches(text.substring(it - 1, minOf(it + 1, text.length)))
        }
}

/** It is neither disabled, nor scrolled away, nor in the fade at the end of what scrolls. */
private fun isInPlainSight(node: SemanticsNode): Boolean {
    val end = node.lineage.find(hasScrollAction()::matches)?.boundsInRoot?.bottom
    return node.lineage.all(isEnabled()::matches) &&
        node.boundsInRoot.height >= maxOf(node.size.height - 1, 1) &&
        (end == null || node.boundsInRoot.bottom < end - 24 * node.density)
}

/** Between the commonest colour behind a text, and the colour in it that stands out most. */
private fun contrast(node: SemanticsNode, picture: Bitmap): Double {
    val box = node.boundsInWindow
    val (width, height) = box.width.toInt() to box.height.toInt()
    val pixels = IntArray(width * height)
    picture.getPixels(pixels, 0, width, box.left.toInt(), box.top.toInt(), width, height)
    val counts = pixels.asSequence().groupingBy { it }.eachCount()
    val ground = counts.maxBy { it.value }.key
    return counts.keys.maxOf { ColorUtils.calculateContrast(it, ground) }
}

/** Whether a board's status needs scrolling, and so fades out. */
fun ComposeTestRule.hidesStatus(): Boolean {
    val hasBoard = onAllNodesWithTag("board").fetchSemanticsNodes().any()
    val status = onAllNodesWithTag("status").fetchSemanticsNodes().singleOrNull()
    val ranges =
        status?.lineage?.mapNotNull {
            it.config.getOrNull(SemanticsProperties.VerticalScrollAxisRange)
        }
    return hasBoard && ranges.orEmpty().any { it.maxValue() > 0 }
}
