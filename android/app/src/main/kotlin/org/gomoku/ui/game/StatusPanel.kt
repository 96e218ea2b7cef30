package org.gomoku.ui.game

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.spring
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.Status
import org.gomoku.ui.FittedText
import org.gomoku.ui.board.StoneIcon

private val Gold = Color(0xFFFFCF4D)
private val OnGold = Color(0xFF3A2A00)
private val GoldMargin = 16.dp

/** Whose turn it is or who won, and what to do about it. TalkBack reads it whenever it changes. */
@Composable
fun StatusPanel(
    status: Status,
    isResult: Boolean,
    modifier: Modifier = Modifier,
    scale: Float = 1f,
) {
    val (colours, body) =
        MaterialTheme.colorScheme to MaterialTheme.typography.bodyMedium.scaled(scale)
    Column(
        modifier
            .fillMaxWidth()
            .padding(horizontal = 12.dp, vertical = 4.dp)
            .testTag("status")
            .clearAndSetSemantics {
                contentDescription = status.spoken
                liveRegion = LiveRegionMode.Polite
            },
        Arrangement.spacedBy(4.dp),
        Alignment.CenterHorizontally,
    ) {
        Headline(status.celebrates) {
            status.stone?.let { StoneIcon(it, Modifier.size(24.dp)) }
            val style = headlineStyle(isResult).scaled(scale)
            ModestText {
                FittedText(
                    status.headline,
                    style = style,
                    textAlign = TextAlign.Center,
                    maxLines = 2,
                )
            }
        }
        status.notice?.let {
            Surface(shape = MaterialTheme.shapes.small, color = colours.tertiaryContainer) {
                Text(
                    it,
                    Modifier.padding(10.dp, 4.dp),
                    textAlign = TextAlign.Center,
                    style = body,
                )
            }
        }
        status.detail?.let {
            Text(
                it,
                color = colours.onSurfaceVariant,
                textAlign = TextAlign.Center,
                style = body,
            )
        }
    }
}

/** A win stands on gold, and springs into place. */
@Composable
private fun Headline(celebrates: Boolean, content: @Composable () -> Unit) {
    val growth = remember(celebrates) { Animatable(if (celebrates) 0.5f else 1f) }
    LaunchedEffect(growth) {
        growth.animateTo(1f, spring(Spring.DampingRatioMediumBouncy, Spring.StiffnessLow))
    }
    val gold =
        Modifier.graphicsLayer {
                scaleX = growth.value
                scaleY = growth.value
            }
            .background(Gold, CircleShape)
            .padding(horizontal = GoldMargin)
    CompositionLocalProvider(
        LocalContentColor provides if (celebrates) OnGold else LocalContentColor.current
    ) {
        Row(
            if (celebrates) gold else Modifier,
            Arrangement.spacedBy(10.dp),
            Alignment.CenterVertically,
        ) {
            content()
        }
    }
}

/** The largest scale at which the panel fits this room. Its sums follow the panel's paddings. */
@Composable
fun Status.scaleToFit(isResult: Boolean, room: Constraints): Float {
    val (measurer, density) = rememberTextMeasurer() to LocalDensity.current
    val (title, body) = headlineStyle(isResult) to MaterialTheme.typography.bodyMedium
    fun height(text: String?, style: TextStyle, beside: Dp, around: Dp): Int =
        with(density) {
            val width = Constraints(maxWidth = maxOf(room.maxWidth - beside.roundToPx(), 1))
            text?.let {
                measurer.measure(it, style, constraints = width).size.height + around.roundToPx()
            } ?: 0
        }
    return listOf(1f, 0.93f).find { scale ->
        val words =
            height(notice, body.scaled(scale), 44.dp, 12.dp) +
                height(detail, body.scaled(scale), 24.dp, 4.dp)
        val beside = 58.dp + if (celebrates) GoldMargin * 2 else 0.dp
        height(headline, title.scaled(scale), beside, 8.dp) + words <= room.maxHeight
    } ?: 0.86f
}

@Composable
private fun headlineStyle(isResult: Boolean): TextStyle =
    if (isResult) MaterialTheme.typography.headlineSmall.copy(fontWeight = FontWeight.Bold)
    else MaterialTheme.typography.titleLarge.copy(fontWeight = FontWeight.Medium)

private fun TextStyle.scaled(scale: Float): TextStyle =
    copy(fontSize = fontSize * scale, lineHeight = fontSize * scale * 1.25f)
