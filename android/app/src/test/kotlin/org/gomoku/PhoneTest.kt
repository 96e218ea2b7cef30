package org.gomoku

import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import java.io.File
import org.junit.After
import org.junit.Rule

/** The repository's `tests/` folder, which every shell shares. */
val sharedTests = File(System.getProperty("gomoku.tests")!!)

val isPoint =
    SemanticsMatcher("is a point") {
        it.config.getOrNull(SemanticsProperties.TestTag)?.matches(Regex("[a-t]\\d+")) == true
    }

abstract class PhoneTest {
    @get:Rule val compose = createEmptyComposeRule()
    val phone by lazy { Phone(compose) }

    @After fun switchOff() = phone.close()
}
