package org.gomoku.ui

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.graphics.Color
import org.gomoku.core.Theme
import org.gomoku.ui.board.BoardColours

val LocalBoardColours: ProvidableCompositionLocal<BoardColours> = staticCompositionLocalOf {
    BoardColours.Day
}

@Composable
fun Theme.isDark(): Boolean =
    when (this) {
        Theme.SYSTEM -> isSystemInDarkTheme()
        Theme.LIGHT -> false
        Theme.DARK -> true
    }

@Composable
fun GomokuTheme(theme: Theme, content: @Composable () -> Unit) {
    val dark = theme.isDark()
    val board = if (dark) BoardColours.Night else BoardColours.Day
    CompositionLocalProvider(LocalBoardColours provides board) {
        MaterialTheme(colorScheme = if (dark) Dark else Light, content = content)
    }
}

private val Light: ColorScheme =
    lightColorScheme(
        primary = Color(0xFF28594B),
        onPrimary = Color.White,
        primaryContainer = Color(0xFFD3E7DB),
        onPrimaryContainer = Color(0xFF0E2E25),
        secondaryContainer = Color(0xFFD3E7DB),
        onSecondaryContainer = Color(0xFF0E2E25),
        tertiaryContainer = Color(0xFFFFE1B3),
        onTertiaryContainer = Color(0xFF472A00),
        background = Color(0xFFF8F3EB),
        onBackground = Color(0xFF221E19),
        surface = Color(0xFFF8F3EB),
        onSurface = Color(0xFF221E19),
        onSurfaceVariant = Color(0xFF5C544A),
        surfaceContainer = Color(0xFFEFE7DA),
        surfaceContainerHigh = Color(0xFFFDFAF4),
        surfaceContainerHighest = Color(0xFFE4DACA),
        outline = Color(0xFF82796C),
        outlineVariant = Color(0xFFD6CBB9),
    )

private val Dark: ColorScheme =
    darkColorScheme(
        primary = Color(0xFF9BD1BC),
        onPrimary = Color(0xFF06332A),
        primaryContainer = Color(0xFF27473D),
        onPrimaryContainer = Color(0xFFD3EEE1),
        secondaryContainer = Color(0xFF27473D),
        onSecondaryContainer = Color(0xFFD3EEE1),
        tertiaryContainer = Color(0xFF523A12),
        onTertiaryContainer = Color(0xFFFFE1B3),
        background = Color(0xFF171513),
        onBackground = Color(0xFFEDE6DC),
        surface = Color(0xFF171513),
        onSurface = Color(0xFFEDE6DC),
        onSurfaceVariant = Color(0xFFC2B9AB),
        surfaceContainer = Color(0xFF26231F),
        surfaceContainerHigh = Color(0xFF302C27),
        surfaceContainerHighest = Color(0xFF3B3630),
        outline = Color(0xFF948B7E),
        outlineVariant = Color(0xFF47413A),
    )
