package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import org.gomoku.core.Dialog

@Composable
fun Prompt(dialog: Dialog, press: Press, enter: (String) -> Unit) {
    val field = dialog.field
    var text: String by rememberSaveable(dialog.title) { mutableStateOf(field?.text.orEmpty()) }
    val accept: Press = { if (field == null) press(it) else enter(text) }
    AlertDialog(
        onDismissRequest = { press(dialog.decline ?: dialog.accept) },
        // At the platform's width a text field is measured two ways by turns, and never settles.
        modifier = if (field == null) Modifier else Modifier.widthIn(max = 420.dp).padding(24.dp),
        properties = DialogProperties(usePlatformDefaultWidth = field == null),
        title = { FittedText(dialog.title) },
        text = {
            Column(Modifier.verticalScroll(rememberScrollState())) {
                FittedText(
                    dialog.message,
                    Modifier.semantics { liveRegion = LiveRegionMode.Polite },
                )
                if (field != null) {
                    val focus = remember { FocusRequester() }
                    LaunchedEffect(dialog.title) { focus.requestFocus() }
                    OutlinedTextField(
                        text,
                        { text = it },
                        Modifier.padding(top = 12.dp).focusRequester(focus).testTag("field"),
                        label = { Text(field.label) },
                        keyboardOptions =
                            if (field.isProse) KeyboardOptions(KeyboardCapitalization.Sentences)
                            else if (field.isName)
                                KeyboardOptions(
                                    KeyboardCapitalization.Words,
                                    imeAction = ImeAction.Done,
                                )
                            else
                                KeyboardOptions(
                                    keyboardType = KeyboardType.Uri,
                                    imeAction = ImeAction.Done,
                                ),
                        keyboardActions = KeyboardActions(onDone = { enter(text) }),
                        singleLine = !field.isProse,
                    )
                }
            }
        },
        confirmButton = { QuietButton(dialog.accept, accept) },
        dismissButton = dialog.decline?.let { { QuietButton(it, press) } },
    )
}
