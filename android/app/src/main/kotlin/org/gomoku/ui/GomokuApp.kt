package org.gomoku.ui

import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.gomoku.core.AppView
import org.gomoku.core.Event
import org.gomoku.core.MenuEntry
import org.gomoku.core.Place
import org.gomoku.core.Screen
import org.gomoku.ui.game.GameScreen
import org.gomoku.ui.game.ModestText
import org.gomoku.ui.study.StudyScreen

/** The whole interface, as a function of the core's view. */
@Composable
fun GomokuApp(view: AppView, send: (Event) -> Unit, locate: (Place?) -> Unit) {
    val press: Press = { send(Event.Press(it.id)) }
    GomokuTheme(view.theme) {
        Surface(
            Modifier.fillMaxSize().locatingTouches(locate),
            color = MaterialTheme.colorScheme.background,
        ) {
            BoxWithConstraints(
                Modifier.safeDrawingPadding(),
                contentAlignment = Alignment.TopCenter,
            ) {
                when (val screen = view.screen) {
                    Screen.Loading -> {}
                    is Screen.Home -> HomeScreen(screen.home, press)
                    is Screen.Options -> OptionsScreen(screen.options, view.back, press)
                    is Screen.Settings -> SettingsScreen(screen.settings, view.back, press)
                    is Screen.Menu ->
                        key(screen.menu.title) { MenuScreen(screen.menu, view.back, press) }
                    is Screen.Lobby -> LobbyScreen(screen.lobby, view.back, press)
                    is Screen.Study -> StudyScreen(screen.study, view.back, press, send)
                    is Screen.Game ->
                        GameScreen(screen.game, view.back, press) { send(Event.Tap(it)) }
                }
                // In a wide window it stands beside the board.
                val board = if (maxWidth > maxHeight) minOf(maxHeight, maxWidth * 0.6f) else 0.dp
                view.news?.let { News(it, press, Modifier.padding(start = board)) }
            }
        }
        view.dialog?.let { dialog -> Prompt(dialog, press) { send(Event.Entered(it)) } }
    }
}

/** Says where a touch is before any control hears of it, and null once they all have. */
private fun Modifier.locatingTouches(locate: (Place?) -> Unit): Modifier =
    pointerInput(Unit) {
        awaitPointerEventScope {
            while (true) {
                val changes = awaitPointerEvent(PointerEventPass.Initial).changes
                val finger = changes.find { it.pressed != it.previousPressed }
                locate(finger?.position?.let { Place(it.x / density, it.y / density) })
                awaitPointerEvent(PointerEventPass.Final)
                locate(null)
            }
        }
    }

/** It covers a bar's title, and leaves the buttons at its ends. */
@Composable
private fun News(news: MenuEntry, press: Press, modifier: Modifier) {
    Surface(
        { press(news.button) },
        modifier
            .padding(horizontal = 52.dp)
            .widthIn(max = 376.dp)
            .fillMaxWidth()
            .testTag(news.button.id)
            .semantics { liveRegion = LiveRegionMode.Polite },
        shape = MaterialTheme.shapes.medium,
        color = MaterialTheme.colorScheme.tertiaryContainer,
        shadowElevation = 4.dp,
    ) {
        ModestText { Caption(news.button.label, news.about, Modifier.padding(12.dp, 4.dp)) }
    }
}
