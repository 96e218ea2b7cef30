package org.gomoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.MenuEntry
import org.gomoku.core.MenuSection
import org.gomoku.core.MenuView
import org.gomoku.ui.board.Thumbnail

@Composable
fun MenuScreen(menu: MenuView, back: ButtonView?, press: Press) {
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-menu")) {
        TopBar(menu.title, back, press)
        Column(
            Modifier.verticalScroll(rememberScrollState())
                .padding(start = 16.dp, end = 16.dp, bottom = 16.dp)
        ) {
            menu.sections.forEach { Section(it, press) }
        }
    }
}

@Composable
fun Section(section: MenuSection, press: Press) {
    Heading(section.heading)
    Panel {
        section.facts.forEach { FactRow(it) }
        section.entries.forEach { MenuRow(it, press) }
    }
}

@Composable
fun MenuRow(entry: MenuEntry, press: Press, icon: ImageVector? = null) {
    val primary = MaterialTheme.colorScheme.primary
    Row(
        Modifier.clickable(entry.button.enabled, role = Role.Button) { press(entry.button) }
            .testTag(entry.button.id)
            .heightIn(min = 52.dp)
            .padding(horizontal = 16.dp, vertical = 10.dp),
        Arrangement.spacedBy(14.dp),
        Alignment.CenterVertically,
    ) {
        if (icon != null) Icon(icon, null, Modifier.size(30.dp), primary)
        entry.sketch?.let { Thumbnail(it) }
        Caption(entry.button.label, entry.about, Modifier.weight(1f), entry.percent)
        if (entry.done != null) Icon(Icons.Tick, entry.done, tint = primary)
        else if (entry.button.enabled)
            Icon(Icons.Forward, null, tint = MaterialTheme.colorScheme.outline)
    }
}
