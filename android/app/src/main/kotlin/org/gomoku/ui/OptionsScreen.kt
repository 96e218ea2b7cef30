package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.OptionsView

@Composable
fun OptionsScreen(options: OptionsView, back: ButtonView?, press: Press) {
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-options")) {
        TopBar(options.title, back, press)
        Column(
            Modifier.weight(1f, fill = false)
                .verticalScroll(rememberScrollState())
                .padding(start = 16.dp, end = 16.dp, bottom = 16.dp)
        ) {
            options.groups.forEach { Option(it, press) }
        }
        HorizontalDivider()
        PrimaryButton(options.start, press, Modifier.fillMaxWidth().padding(16.dp, 8.dp))
    }
}
