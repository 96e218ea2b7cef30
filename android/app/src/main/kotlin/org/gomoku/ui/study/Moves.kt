package org.gomoku.ui.study

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.LazyVerticalGrid
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.foundation.lazy.grid.rememberLazyGridState
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.LineView
import org.gomoku.core.MoveView
import org.gomoku.ui.FittedText
import org.gomoku.ui.Press
import org.gomoku.ui.board.StoneIcon
import org.gomoku.ui.game.ModestText

/** The engine's lines on a narrow screen, side by side. */
@Composable
fun FirstMoves(lines: List<LineView>, press: Press, modifier: Modifier) = ModestText {
    Row(modifier, Arrangement.spacedBy(2.dp)) {
        for (line in lines) {
            Item(line.button, line.selected, press, Modifier.weight(1f)) {
                Column(Modifier.weight(1f), horizontalAlignment = Alignment.CenterHorizontally) {
                    FittedText(line.firstMove, style = typography.titleSmall, maxLines = 1)
                    if (line.value.any())
                        FittedText(line.value, style = typography.bodySmall, maxLines = 1)
                }
            }
        }
    }
}

@Composable
fun WholeLines(lines: List<LineView>, press: Press, modifier: Modifier) = ModestText {
    Column(modifier, Arrangement.spacedBy(2.dp)) {
        for (line in lines) {
            Item(line.button, line.selected, press, Modifier.fillMaxWidth()) {
                val start = Modifier.padding(start = 6.dp).widthIn(min = 32.dp)
                Text(line.firstMove, start, style = typography.titleSmall)
                Text(line.value, start, style = typography.bodyMedium)
                val replies = line.replies.split(" ").take(SHOWN_REPLIES).joinToString(" ")
                if (replies.any()) FittedText(replies, start, typography.bodySmall, maxLines = 2)
            }
        }
    }
}

private const val SHOWN_REPLIES: Int = 8

@Composable
fun MoveList(moves: List<MoveView>, press: Press, modifier: Modifier) = ModestText {
    val (grid, current) = rememberLazyGridState() to moves.indexOfFirst { it.selected }
    LaunchedEffect(current) {
        val whole = grid.layoutInfo.visibleItemsInfo.drop(COLUMNS).dropLast(COLUMNS)
        if (whole.none { it.index == current }) grid.scrollToItem(maxOf(current - 2 * COLUMNS, 0))
    }
    val panel = modifier.background(colorScheme.surfaceContainer, MaterialTheme.shapes.medium)
    LazyVerticalGrid(GridCells.Fixed(COLUMNS), panel.padding(4.dp), grid) {
        items(moves, { it.button.id }) { move ->
            Item(move.button, move.selected, press, Modifier) {
                move.stone?.let { StoneIcon(it, Modifier.size(16.dp)) }
                val style = if (move.isVariation) typography.bodyMedium else typography.titleSmall
                FittedText(
                    if (move.isVariation) "(${move.text})" else move.text,
                    style = style,
                    maxLines = 1,
                )
            }
        }
    }
}

private const val COLUMNS: Int = 4

@Composable
private fun Item(
    button: ButtonView,
    isSelected: Boolean,
    press: Press,
    modifier: Modifier,
    content: @Composable RowScope.() -> Unit,
) {
    Surface(
        selected = isSelected,
        { press(button) },
        modifier.testTag(button.id).semantics { contentDescription = button.label },
        button.enabled,
        MaterialTheme.shapes.medium,
        if (isSelected) colorScheme.primary else colorScheme.surfaceContainer,
    ) {
        val row = Modifier.heightIn(min = 48.dp).padding(horizontal = 4.dp).clearAndSetSemantics {}
        Row(row, Arrangement.spacedBy(4.dp), Alignment.CenterVertically, content)
    }
}
