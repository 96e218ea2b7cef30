package org.gomoku.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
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
    // With room for a subtitle's second line, so that a longer one does not move a board.
    val height = if (subtitle == null) 56.dp else 54.dp * LocalDensity.current.fontScale
    Row(
        Modifier.fillMaxWidth().heightIn(min = height).padding(horizontal = 4.dp).semantics {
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
            if (subtitle == null) FittedText(title, style = type.titleLarge)
            else FittedText(title, style = type.titleMedium, maxLines = 1)
            if (subtitle != null) {
                FittedText(
                    subtitle,
                    color = MaterialTheme.colorScheme.onSurfaceVariant,
                    style = type.bodySmall.copy(lineHeight = 14.sp),
                    maxLines = 2,
                )
            }
        }
        action()
    }
}
