package org.gomoku.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.Fact

/** The widest that a column of text and controls gets, on a tablet. */
val FormWidth: Dp = 560.dp

@Composable
fun Heading(text: String) {
    Text(
        text,
        Modifier.padding(start = 4.dp, top = 16.dp, bottom = 8.dp).semantics { heading() },
        color = MaterialTheme.colorScheme.primary,
        style = MaterialTheme.typography.titleSmall,
    )
}

@Composable
fun Panel(modifier: Modifier = Modifier, content: @Composable ColumnScope.() -> Unit) {
    val colour = MaterialTheme.colorScheme.surfaceContainer
    Surface(modifier.fillMaxWidth(), MaterialTheme.shapes.large, colour) {
        Column(content = content)
    }
}

/** A title over a quieter line, and a bar for what that line counts. */
@Composable
fun Caption(title: String, line: String?, modifier: Modifier = Modifier, percent: UByte? = null) {
    val (type, colours) = MaterialTheme.typography to MaterialTheme.colorScheme
    Column(modifier) {
        FittedText(title, style = type.titleMedium)
        val quiet = LocalContentColor.current.copy(alpha = 0.8f)
        if (line != null) FittedText(line, style = type.bodyMedium, color = quiet)
        if (percent != null) {
            val track = Modifier.padding(top = 6.dp).fillMaxWidth().height(6.dp).clip(CircleShape)
            Box(track.background(colours.outlineVariant)) {
                val done = Modifier.fillMaxHeight().fillMaxWidth(percent.toInt() / 100f)
                Box(done.background(colours.primary))
            }
        }
    }
}

@Composable
fun FactRow(fact: Fact) {
    val spoken = Modifier.semantics(mergeDescendants = true) {}
    Caption(fact.label, fact.value, spoken.padding(16.dp, 10.dp), fact.percent)
}
