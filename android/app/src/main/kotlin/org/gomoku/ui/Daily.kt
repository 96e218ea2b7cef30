package org.gomoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.dp
import org.gomoku.core.MenuEntry
import org.gomoku.ui.board.Banner

/** Today's puzzle, with its picture. */
@Composable
fun DailyCard(daily: MenuEntry, press: Press) {
    Surface(
        { press(daily.button) },
        Modifier.padding(top = 20.dp, bottom = 8.dp).testTag(daily.button.id),
        shape = MaterialTheme.shapes.large,
        color = MaterialTheme.colorScheme.secondaryContainer,
    ) {
        Row(Modifier.padding(12.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
            daily.sketch?.let { Banner(it, Modifier.weight(2f)) }
            Caption(daily.button.label, daily.about, Modifier.weight(3f))
            daily.done?.let { Icon(Icons.Tick, it) }
        }
    }
}

/** The same in words alone, to stand beside the title. */
@Composable
fun DailyChip(daily: MenuEntry, press: Press) {
    Surface(
        { press(daily.button) },
        Modifier.widthIn(max = 120.dp).testTag(daily.button.id),
        shape = MaterialTheme.shapes.medium,
        color = MaterialTheme.colorScheme.secondaryContainer,
    ) {
        Column(Modifier.heightIn(min = 48.dp).padding(10.dp, 4.dp), Arrangement.Center) {
            Text(daily.button.label, style = MaterialTheme.typography.labelMedium)
            daily.about?.let { Text(it, style = MaterialTheme.typography.labelSmall) }
        }
    }
}
