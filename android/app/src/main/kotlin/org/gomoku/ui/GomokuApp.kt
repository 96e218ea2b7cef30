package org.gomoku.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import org.gomoku.core.AppView
import org.gomoku.core.Event
import org.gomoku.core.Screen
import org.gomoku.ui.game.GameScreen
import org.gomoku.ui.study.StudyScreen

/** The whole interface, as a function of the core's view. */
@Composable
fun GomokuApp(view: AppView, send: (Event) -> Unit) {
    val press: Press = { send(Event.Press(it.id)) }
    GomokuTheme(view.theme) {
        Surface(Modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background) {
            Box(Modifier.safeDrawingPadding(), contentAlignment = Alignment.TopCenter) {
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
            }
        }
        view.dialog?.let { dialog -> Prompt(dialog, press) { send(Event.Entered(it)) } }
    }
}
