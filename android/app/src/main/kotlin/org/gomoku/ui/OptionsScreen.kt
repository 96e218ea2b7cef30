package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.OptionsView
import org.gomoku.core.StepperView
import org.gomoku.ui.board.Banner

@Composable
fun OptionsScreen(options: OptionsView, back: ButtonView?, press: Press) {
    val scroll = rememberScrollState()
    val choiceAbove = options.groups.lastOrNull()?.values?.find { it.selected }?.button?.id
    var shownChoice: String? by remember { mutableStateOf(choiceAbove) }
    LaunchedEffect(choiceAbove) {
        // The steppers come last. They are measured in this frame.
        withFrameNanos {}
        if (choiceAbove != shownChoice && options.steppers.any()) scroll.scrollTo(scroll.maxValue)
        shownChoice = choiceAbove
    }
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-options")) {
        TopBar(options.title, back, press)
        Column(
            Modifier.weight(1f, fill = false)
                .verticalScroll(scroll)
                .padding(start = 16.dp, end = 16.dp, bottom = 16.dp)
        ) {
            options.picture?.let {
                Banner(it, Modifier.align(Alignment.CenterHorizontally).width(192.dp))
            }
            options.intro?.let { Panel(Modifier.padding(top = 8.dp)) { FactRow(it) } }
            if (options.entries.isNotEmpty()) {
                Panel(Modifier.padding(top = 8.dp)) {
                    options.entries.forEach { MenuRow(it, press) }
                }
            }
            options.groups.forEach { Option(it, press) }
            if (options.steppers.isNotEmpty()) {
                Panel(Modifier.padding(top = 12.dp)) {
                    options.steppers.forEach { StepperRow(it, press) }
                }
            }
        }
        HorizontalDivider()
        PrimaryButton(options.start, press, Modifier.fillMaxWidth().padding(16.dp, 8.dp))
    }
}

@Composable
private fun StepperRow(stepper: StepperView, press: Press) {
    Row(
        Modifier.padding(start = 16.dp, end = 4.dp, top = 8.dp, bottom = 8.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        val spoken =
            Modifier.semantics(mergeDescendants = true) { liveRegion = LiveRegionMode.Polite }
        Caption(stepper.value, stepper.label, spoken.weight(1f))
        IconAction(stepper.less, Icons.Minus, press)
        IconAction(stepper.more, Icons.Plus, press)
    }
}
