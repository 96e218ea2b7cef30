package org.gomoku.ui

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import org.gomoku.core.OptionGroup
import org.gomoku.core.Selectable

/** One option's values side by side, over the line that explains the selected one. */
@Composable
fun Option(group: OptionGroup, press: Press) {
    Heading(group.heading)
    FullRows(Modifier.selectableGroup()) { group.values.forEach { Chip(it, press) } }
    val about = group.values.find { it.selected }?.about ?: return
    Text(
        about,
        Modifier.padding(start = 4.dp, top = 6.dp).semantics { liveRegion = LiveRegionMode.Polite },
        MaterialTheme.colorScheme.onSurfaceVariant,
        style = MaterialTheme.typography.bodyMedium,
    )
}

/** Wraps as text does, and shares each row's spare width among its items. */
@Composable
private fun FullRows(modifier: Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier) { items, constraints ->
        val (gap, width) = 4.dp.roundToPx() to constraints.maxWidth
        fun need(item: Measurable) = minOf(item.maxIntrinsicWidth(Constraints.Infinity), width)
        fun spare(row: List<Measurable>) = width + gap - row.sumOf { need(it) + gap }
        // The most even rows that fit, so that no item is left alone on the last.
        val rows =
            (1..items.size)
                .map { count -> items.chunked((items.size + count - 1) / count) }
                .first { rows -> rows.all { spare(it) >= 0 } }
                .map { row ->
                    row.map { it.measure(Constraints.fixedWidth(need(it) + spare(row) / row.size)) }
                }
        val tops = rows.runningFold(0) { top, row -> top + row.maxOf { it.height } + gap }
        layout(width, tops.last() - gap) {
            for ((row, top) in rows.zip(tops)) {
                val starts = row.runningFold(0) { start, item -> start + item.width + gap }
                row.zip(starts) { item, start -> item.placeRelative(start, top) }
            }
        }
    }
}

@Composable
private fun Chip(value: Selectable, press: Press) {
    val (button, colours) = value.button to MaterialTheme.colorScheme
    Surface(
        selected = value.selected,
        { press(button) },
        Modifier.testTag(button.id).alpha(if (button.enabled) 1f else 0.38f).semantics {
            role = Role.RadioButton
        },
        button.enabled,
        MaterialTheme.shapes.medium,
        if (value.selected) colours.primary else colours.surfaceContainer,
        border = BorderStroke(1.dp, colours.outlineVariant).takeUnless { value.selected },
    ) {
        Box(Modifier.sizeIn(48.dp, 48.dp).padding(8.dp, 4.dp), Alignment.Center) {
            FittedText(button.label, style = MaterialTheme.typography.labelLarge)
        }
    }
}
