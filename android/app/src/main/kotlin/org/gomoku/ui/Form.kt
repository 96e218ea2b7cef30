package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.SegmentedButton
import androidx.compose.material3.SegmentedButtonDefaults
import androidx.compose.material3.SingleChoiceSegmentedButtonRow
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.Fact
import org.gomoku.core.OptionGroup
import org.gomoku.core.Selectable

/** The widest that a column of text and controls gets, on a tablet. */
val FormWidth: Dp = 560.dp

@Composable
fun Heading(text: String) {
    Text(
        text,
        Modifier.padding(start = 4.dp, top = 16.dp, bottom = 8.dp).semantics { heading() },
        color = MaterialTheme.colorScheme.primary,
        style = MaterialTheme.typography.titleSmall,
    )
}

@Composable
fun Panel(modifier: Modifier = Modifier, content: @Composable ColumnScope.() -> Unit) {
    val colour = MaterialTheme.colorScheme.surfaceContainer
    Surface(modifier.fillMaxWidth(), MaterialTheme.shapes.large, colour) {
        Column(content = content)
    }
}

/** A title over a quieter line. */
@Composable
fun Caption(title: String, line: String?, modifier: Modifier = Modifier) {
    Column(modifier) {
        Text(title, style = MaterialTheme.typography.titleMedium)
        if (line != null) {
            val colour = LocalContentColor.current.copy(alpha = 0.8f)
            Text(line, color = colour, style = MaterialTheme.typography.bodyMedium)
        }
    }
}

@Composable
fun FactRow(fact: Fact) {
    Caption(
        fact.label,
        fact.value,
        Modifier.semantics(mergeDescendants = true) {}.padding(16.dp, 10.dp),
    )
}

/** One option: a list if its values need explaining, and otherwise a row of segments. */
@Composable
fun Option(group: OptionGroup, press: Press) {
    Heading(group.heading)
    if (group.values.any { it.about != null }) {
        Panel(Modifier.selectableGroup()) { group.values.forEach { RadioRow(it, press) } }
    } else {
        Segments(group.values, press)
    }
}

@Composable
private fun RadioRow(value: Selectable, press: Press) {
    Row(
        Modifier.selectable(value.selected, value.button.enabled, Role.RadioButton) {
                press(value.button)
            }
            .testTag(value.button.id)
            .padding(horizontal = 16.dp, vertical = 10.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        RadioButton(value.selected, onClick = null)
        Caption(value.button.label, value.about, Modifier.weight(1f).padding(start = 16.dp))
    }
}

@Composable
private fun Segments(values: List<Selectable>, press: Press) {
    SingleChoiceSegmentedButtonRow(Modifier.fillMaxWidth()) {
        values.forEachIndexed { index, value ->
            SegmentedButton(
                value.selected,
                { press(value.button) },
                SegmentedButtonDefaults.itemShape(index, values.size),
                Modifier.heightIn(min = 48.dp).testTag(value.button.id),
                value.button.enabled,
            ) {
                Text(value.button.label, maxLines = 1)
            }
        }
    }
}
