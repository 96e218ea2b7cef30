package org.gomoku.ui

import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Button
import androidx.compose.material3.FilledTonalButton
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView

/** Reports that one of the core's buttons was pressed. */
typealias Press = (ButtonView) -> Unit

/** Narrow enough for three buttons in a row on a small phone. */
private val Snug: PaddingValues = PaddingValues(horizontal = 10.dp, vertical = 8.dp)

private fun Modifier.of(button: ButtonView): Modifier = heightIn(min = 48.dp).testTag(button.id)

@Composable
fun PrimaryButton(button: ButtonView, press: Press, modifier: Modifier = Modifier) {
    Button({ press(button) }, modifier.of(button), button.enabled, contentPadding = Snug) {
        FittedText(button.label, textAlign = TextAlign.Center)
    }
}

@Composable
fun SecondaryButton(button: ButtonView, press: Press, modifier: Modifier = Modifier) {
    FilledTonalButton(
        { press(button) },
        modifier.of(button),
        button.enabled,
        contentPadding = Snug,
    ) {
        FittedText(button.label, textAlign = TextAlign.Center)
    }
}

@Composable
fun QuietButton(
    button: ButtonView,
    press: Press,
    modifier: Modifier = Modifier,
) {
    TextButton({ press(button) }, modifier.of(button), button.enabled) {
        Text(button.label)
    }
}

@Composable
fun IconAction(button: ButtonView, icon: ImageVector, press: Press, modifier: Modifier = Modifier) {
    IconButton({ press(button) }, modifier.size(48.dp).testTag(button.id), button.enabled) {
        Icon(icon, button.label)
    }
}
