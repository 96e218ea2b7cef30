package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView

/** Material's own bar has a fixed height, which clips two lines of large text. */
@Composable
fun TopBar(
    title: String,
    back: ButtonView?,
    press: Press,
    subtitle: String? = null,
    action: @Composable () -> Unit = {},
) {
    Row(
        Modifier.fillMaxWidth().heightIn(min = 56.dp).padding(horizontal = 4.dp).semantics {
            paneTitle = title
        },
        verticalAlignment = Alignment.CenterVertically,
    ) {
        if (back != null) IconAction(back, Icons.Back, press)
        Column(
            Modifier.weight(1f).padding(horizontal = 4.dp).semantics(mergeDescendants = true) {
                heading()
            }
        ) {
            val type = MaterialTheme.typography
            FittedText(title, style = if (subtitle == null) type.titleLarge else type.titleMedium)
            if (subtitle != null) {
                Text(
                    subtitle,
                    color = MaterialTheme.colorScheme.onSurfaceVariant,
                    style = type.bodySmall,
                )
            }
        }
        action()
    }
}
