package org.gomoku

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.drawable.AdaptiveIconDrawable
import android.os.Build
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onNodeWithText
import com.github.takahirom.roborazzi.ExperimentalRoborazziApi
import com.github.takahirom.roborazzi.captureScreenRoboImage
import java.io.File
import kotlinx.coroutines.launch
import org.gomoku.core.Phase
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config

/** Measures every screen, and renders it into `build/screenshots/`, for a person to look at. */
@OptIn(ExperimentalRoborazziApi::class)
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
class ScreensTest : PhoneTest() {
    private val middleGame = "g7 h8 h6 f8 g8 g9 i7 h7 f6 h10 i11 h9 h11 f9 i9"

    private val faults = mutableListOf<String>()

    private fun file(name: String) =
        File(System.getProperty("gomoku.screenshots"), "sdk${Build.VERSION.SDK_INT}/$name.png")

    private fun shoot(name: String): Bitmap {
        compose.waitForIdle()
        captureScreenRoboImage(file(name))
        val picture = BitmapFactory.decodeFile(file(name).path)
        faults += compose.misfits(picture).map { "$name: $it" }
        if (RuntimeEnvironment.getFontScale() == 1f && compose.hidesStatus())
            faults += "$name: the status is covered"
        return picture
    }

    @After fun nothingIsAmiss() = assertEquals(listOf<String>(), faults)

    /** The brightness, from 0 to 1, of a spot on the lower right of a point's stone. */
    private fun Bitmap.brightness(point: String): Float {
        val bounds = compose.onNodeWithTag(point).fetchSemanticsNode().boundsInWindow
        val spot = bounds.center + (bounds.bottomRight - bounds.center) * 0.4f
        return Color.luminance(getPixel(spot.x.toInt(), spot.y.toInt()))
    }

    private fun tour(suffix: String) {
        fun shootGame(name: String): Bitmap {
            compose
                .onNodeWithText(phone.game.status.headline, useUnmergedTree = true)
                .assertIsDisplayed()
            (phone.game.choices + phone.game.undo!!).forEach {
                compose.onNodeWithTag(it.id).assertIsDisplayed()
            }
            return shoot(name + suffix)
        }
        phone.launch(1u)
        shoot("first-launch$suffix")
        phone.act("vs-computer-options level-rung")
        shoot("rungs$suffix")
        phone.act("level-medium")
        shoot("options$suffix")
        phone.act("opening-swap2 starter-2 start")
        shootGame("swap2")
        phone.act("back same-screen $middleGame")
        val game = shootGame("game")
        assertTrue(game.brightness("g7") < 0.03f && game.brightness("h8") > 0.6f)
        phone.act("back")
        shoot("home$suffix")
        phone.act("settings")
        shoot("settings$suffix")
        phone.act("about")
        shoot("about$suffix")
        phone.act("back back continue-same-screen e9 i8 d9")
        assertEquals(Phase.OVER, phone.game.phase)
        shootGame("result")
        coachTour(suffix)
    }

    private fun coachTour(suffix: String) {
        phone.act("review")
        shoot("turning-point$suffix")
        phone.act("all-moves")
        shoot("review$suffix")
        phone.act("show-better")
        shoot("review-line$suffix")
        phone.act("leave-line back back puzzles")
        shoot("puzzles$suffix")
        phone.act("rated-puzzle hint")
        shoot("rated-puzzle$suffix")
        phone.act("back puzzles-win-in-4 a1")
        shoot("puzzle$suffix")
        phone.act("back back learn")
        shoot("guide$suffix")
        phone.act("lesson-hard f2")
        shoot("lesson$suffix")
        phone.act("back back")
        clubTour(suffix)
    }

    private fun clubTour(suffix: String) {
        phone.holdThinking = true
        phone.holdClock = true
        phone.act("continue-vs-computer white resign yes back library")
        shoot("library$suffix")
        phone.act("rating")
        shoot("rating$suffix")
        phone.act("back game-0 share")
        shoot("share$suffix")
        phone.openWith("Club night\nh8 i9 j10 i8")
        phone.settle()
        shoot("import$suffix")
        phone.act("back back same-screen-options clock-5-3 minutes-less increment-more")
        shoot("clock-options$suffix")
        phone.act("start g7 h8")
        phone.advanceClock(230_000)
        compose.onNodeWithText("0:14", useUnmergedTree = true).assertIsDisplayed()
        shoot("clock$suffix")
        analysisTour(suffix)
    }

    private fun analysisTour(suffix: String) {
        phone.act("back analysis yes g7 h8 h6 previous f8 g8 e9 previous previous previous")
        phone.think()
        shoot("analysis$suffix")
        phone.act("line-2")
        shoot("analysis-line$suffix")
        phone.act("close-line next next next c3 map")
        phone.think()
        shoot("analysis-map$suffix")
        phone.act("board-menu")
        shoot("analysis-menu$suffix")
        phone.act("back set-up a1")
        shoot("set-up$suffix")
        phone.act("back book")
        shoot("analysis-book$suffix")
        phone.openWith("(;RU[Caro];B[hh])(;B[hh];W[hh])(;AB[aa])")
        phone.settle()
        shoot("import-many$suffix")
        phone.act("add-all open-library filter")
        shoot("filter$suffix")
        phone.act("show-games")
        onlineTour(suffix)
    }

    private fun onlineTour(suffix: String) {
        fun serve(version: Int, rest: String) =
            phone.reply(
                200,
                """{"id":"0123456789abcdef","version":$version,"you":"first","revision":2,"greeted":[true,true],"names":[null,"Wilhelmina"],$rest,"setup":""" +
                    """{"size":13,"rule":"exact-five","opening":"standard","clock":[5,3],"host":"first"}}""",
            )
        phone.act("back get-server")
        shoot("no-server$suffix")
        phone.enter("games.example.org")
        phone.act("online-options")
        shoot("invite$suffix")
        phone.act("start")
        serve(1, """ "stage":"waiting","actions":"" """)
        shoot("inviting$suffix")
        serve(6, """ "stage":"playing","actions":"g7 h8 h6 f8","draw_offer":"second" """)
        compose.onNodeWithTag("accept-draw").assertIsDisplayed()
        shoot("online$suffix")
        phone.dropRequest()
        shoot("reconnecting$suffix")
        phone.act("back online-options start back")
        shoot("home-games$suffix")
        phone.act("same-screen-options face-to-face opening-swap2 start yes g7 h8 c3")
        shoot("face-to-face$suffix")
        phone.advanceClock(1_000)
        serve(7, """ "stage":"over","actions":"g7 h8 h6 f8 second-resigns" """)
        compose.onNodeWithTag("news").assertIsDisplayed()
        captureScreenRoboImage(file("news$suffix"))
    }

    private fun longestStates(suffix: String) {
        val boards = mutableSetOf<Rect>()
        fun show(name: String, words: String = "") {
            if (words.any()) phone.act(words)
            shoot(name + suffix)
            boards += compose.onNodeWithTag("board").fetchSemanticsNode().boundsInRoot
        }
        var version = 0
        fun serve(stage: String, actions: String, more: String = "") =
            phone.reply(
                200,
                """{"id":"0123456789abcdef","version":${++version},"you":"first","stage":"$stage","actions":"$actions",$more"revision":2,"greeted":[true,true],"setup":""" +
                    """{"size":15,"rule":"freestyle","opening":"swap2","clock":[10,10],"host":"first"}}""",
            )
        phone.holdClock = true
        phone.launch(1u)
        phone.act("same-screen-options clock-custom")
        compose.onNodeWithTag("increment-more").assertIsDisplayed()
        show("layout", "size-15 opening-swap2 clock-10-10 start h8 h8")
        show("choice", "h9 k8 a1")
        show("assisted-result", "white undo white resign yes a1")
        show("six", "new-game opening-standard start c7 d6 d7 e8 e7 f6 g7 g8 h7 h6 f7 hint")
        show("place-six", "undo settings confirm-moves back f7")
        phone.act("back get-server")
        phone.enter("games.example.org")
        phone.act("online-options start")
        serve("starting", "")
        show("online-layout")
        phone.act("h8 place")
        phone.dropRequest()
        show("online-unsent")
        phone.advanceClock(1_000)
        serve("playing", "h8 h9 k8 white a1", """"draw_offer":"second",""")
        show("online-offer")
        show("online-place", "c3")
        serve("over", "h8 h9 k8 white a1 second-out-of-time", """"rematch_offer":"second",""")
        show("online-rematch")
        assertEquals(1, boards.size)
    }

    @Test @Config(qualifiers = "ru-w390dp-h664dp-xhdpi") fun short390() = longestStates("-390")

    @Test @Config(qualifiers = "w360dp-h640dp-xhdpi") fun short360() = longestStates("-360")

    @Test @Config(qualifiers = "ru-w375dp-h553dp-xhdpi") fun short375() = longestStates("-375")

    @Test fun portrait() = tour("")

    @Test
    @Config(qualifiers = "pl-w852dp-h360dp-land-night-xhdpi")
    fun darkLandscape() = tour("-landscape")

    @Test
    @Config(sdk = [28], qualifiers = "ru-w320dp-h568dp-xhdpi")
    fun smallPhone() = tour("-small")

    @Test @Config(qualifiers = "ja-w800dp-h1280dp-night-mdpi") fun tablet() = tour("-tablet")

    @Test
    @Config(qualifiers = "zh-rCN-w1280dp-h800dp-land-mdpi")
    fun tabletLandscape() = tour("-tablet-landscape")

    @Test
    @Config(qualifiers = "ru-w320dp-h568dp-xhdpi")
    fun largeText() {
        RuntimeEnvironment.setFontScale(2f)
        tour("-large-text")
    }

    @Test
    @Config(qualifiers = "+night")
    fun aWonGameInTheDark() {
        phone.launch(1u)
        phone.act("same-screen $middleGame e9 i8 d9")
        shoot("result-dark")
    }

    @Test
    fun theGhostStoneFollowsTheFingerAndLeavesWithIt() {
        phone.launch(1u)
        shoot("first-launch")
        phone.act("same-screen $middleGame undo")
        val bare = shoot("ghost").brightness("j5")
        phone.touchBoard { down(phone.at("c3")) }
        phone.touchBoard { moveTo(phone.at("j5")) }
        assertNotEquals(bare, shoot("ghost").brightness("j5"), 0.1f)
        phone.touchBoard { moveTo(phone.at("m13")) }
        assertEquals(bare, shoot("ghost-corner").brightness("j5"), 0.01f)
    }

    @Test
    fun aHintThreatsAndAWarningOfSix() {
        phone.launch(1u)
        phone.act("same-screen c7 d9 d7 e10 e7 f11 g7 j4 h7 k4 k9 l5 l9 l6 j11 b2 j10")
        val bare = shoot("threats").brightness("j9")
        phone.act("threats hint")
        assertNotEquals(bare, shoot("threats").brightness("j9"), 0.05f)
        phone.act("c2")
        phone.touchBoard { down(phone.at("f7")) }
        shoot("ghost-six")
    }

    @Test
    fun aReviewInProgressAndAFinishedLesson() {
        phone.launch(1u)
        phone.act("same-screen $middleGame e9 i8 d9")
        phone.holdThinking = true
        phone.act("review")
        compose.onNodeWithTag("stop").assertIsDisplayed()
        shoot("review-running")
        phone.holdThinking = false
        phone.act("back back learn lesson-four-three e5")
        shoot("lesson-done")
    }

    @Test
    fun theBarredSquareIsShaded() {
        phone.launch(1u)
        phone.act("same-screen-options size-15 opening-pro start")
        val before = shoot("pro-first").brightness("j10")
        phone.act("h8 i9 g7")
        assertTrue(shoot("pro").brightness("j10") < before * 0.8f)
    }

    @Test
    fun aForbiddenPointIsExplained() {
        phone.launch(1u)
        phone.act("same-screen-options rule-renju start f8 j10 g8 k11 h6 l12 h7 e5 h8")
        shoot("renju")
        val notice = "h8 is forbidden to Black: it makes two threes."
        compose.onNodeWithText(notice, useUnmergedTree = true).assertIsDisplayed()
    }

    @Test
    fun sixAConfirmationAndAQuestion() {
        phone.launch(1u)
        phone.act("same-screen c7 d6 d7 e8 e7 f6 g7 g8 h7 h6 f7")
        shoot("six")
        phone.act("settings confirm-moves back j4")
        shoot("confirm")
        phone.act("resign")
        compose.onNodeWithText("Resign, Player 2?").assertIsDisplayed()
        shoot("question")
    }

    @Test
    fun theIconIsAdaptive() {
        val icon = RuntimeEnvironment.getApplication().getDrawable(R.mipmap.ic_launcher)!!
        assertTrue(icon is AdaptiveIconDrawable)
        val bitmap = Bitmap.createBitmap(288, 288, Bitmap.Config.ARGB_8888)
        icon.setBounds(0, 0, 288, 288)
        icon.draw(Canvas(bitmap))
        file("icon")
            .apply { parentFile!!.mkdirs() }
            .outputStream()
            .use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }
}
