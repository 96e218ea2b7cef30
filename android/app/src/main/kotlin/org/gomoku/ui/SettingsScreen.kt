package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Switch
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.Selectable
import org.gomoku.core.SettingsView

@Composable
fun SettingsScreen(settings: SettingsView, back: ButtonView?, press: Press) {
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-settings")) {
        TopBar(settings.title, back, press)
        Column(Modifier.verticalScroll(rememberScrollState()).padding(16.dp)) {
            if (settings.switches.any())
                Panel { settings.switches.forEach { SwitchRow(it, press) } }
            settings.groups.forEach { Option(it, press) }
            settings.sections.forEach { Section(it, press) }
        }
    }
}

@Composable
private fun SwitchRow(switch: Selectable, press: Press) {
    Row(
        Modifier.toggleable(switch.selected, role = Role.Switch) { press(switch.button) }
            .testTag(switch.button.id)
            .padding(horizontal = 16.dp, vertical = 12.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        Caption(switch.button.label, switch.about, Modifier.weight(1f).padding(end = 16.dp))
        Switch(switch.selected, onCheckedChange = null)
    }
}
