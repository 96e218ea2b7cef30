package org.gomoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameNanos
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
    val (scroll, place) = rememberScrollState() to remember { BringIntoViewRequester() }
    val first = menu.sections.lastOrNull()?.entries?.find { it.sketch != null }?.button?.id
    val isTurned = menu.sections.flatMap { it.entries }.any { it.button.id == "previous" }
    LaunchedEffect(menu.place, first) {
        // The rows are measured in this frame.
        withFrameNanos {}
        if (menu.place != null) place.bringIntoView() else if (isTurned) scroll.scrollTo(0)
    }
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-menu")) {
        TopBar(menu.title, back, press)
        Column(
            Modifier.verticalScroll(scroll).padding(start = 16.dp, end = 16.dp, bottom = 16.dp)
        ) {
            for (section in menu.sections) {
                Section(section, press) {
                    if (it.button.id == menu.place) Modifier.bringIntoViewRequester(place)
                    else Modifier
                }
            }
        }
    }
}

@Composable
fun Section(section: MenuSection, press: Press, marked: (MenuEntry) -> Modifier = { Modifier }) {
    Heading(section.heading)
    Panel {
        section.facts.forEach { FactRow(it) }
        section.entries.forEach { Box(marked(it)) { MenuRow(it, press) } }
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
