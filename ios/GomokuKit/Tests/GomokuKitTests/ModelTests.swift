import Foundation
import GomokuCore
import GomokuKit
import Observation
import Testing

@MainActor
struct ModelTests {
    @Test func settingsAreASheetOverTheGame() throws {
        let phone = try Phone(after: "same-screen g7")
        let page = phone.model.page
        try phone.act("settings theme-dark")
        #expect(phone.model.isSheetUp && phone.model.page == page && phone.model.theme == .dark)

        // Hearing of the dismissal twice must not leave the game as well.
        phone.model.sheetWasDismissed()
        phone.model.sheetWasDismissed()
        #expect(!phone.model.isSheetUp && phone.model.page == page)
        #expect(phone.model.sheet != .loading)
    }

    @Test func oneAlertLeavesBeforeTheNextArrives() throws {
        let phone = try Phone()
        try phone.storage.write(Data(), to: "vs-computer.json")
        try phone.storage.write(Data(), to: "settings.json")
        phone.launch()
        phone.scheduler.holdClock = true
        try phone.act("yes")
        #expect(phone.model.dialog == nil)
        phone.scheduler.holdClock = false
        phone.scheduler.settle()
        #expect(phone.model.dialog?.message.contains("settings") == true)
    }

    @Test func anAlertLeavesBeforeItsSheetAndComesBackAfterIt() throws {
        let phone = try Phone(after: "settings")
        phone.storage.breakWrites = true
        try phone.act("sound")
        phone.model.receive(text: "https://games.example/g/0123456789abcdef")
        var steps = [(phone.model.isSheetUp, phone.model.dialog?.title)]
        phone.scheduler.holdClock = true
        for _ in 0..<2 {
            phone.scheduler.now += 600
            phone.scheduler.settle()
            steps.append((phone.model.isSheetUp, phone.model.dialog?.title))
        }
        #expect(steps.map(\.0) == [true, false, false])
        #expect(steps.map(\.1) == [nil, nil, "Saving failed"])
    }

    @Test func anAlertThatLeavesWithNoButtonIsDeclined() throws {
        let phone = try Phone(after: "same-screen g7 resign")
        phone.model.alertWasDismissed()
        phone.scheduler.settle()
        #expect(phone.model.dialog == nil)
        try phone.act("h8 resign")
        #expect(try phone.board.lastMove?.name == "h8")

        // SwiftUI may tell of the dismissal first, and then run the button's action.
        let yes = try #require(phone.model.dialog).accept
        phone.model.alertWasDismissed()
        phone.model.answer(yes)
        phone.scheduler.settle()
        #expect(try phone.game.phase == .over)
    }

    @Test func eachMoveIsAnnouncedOnce() throws {
        let phone = try Phone(after: "vs-computer")
        #expect(phone.cues.first == .newPage)
        phone.cues = []
        try phone.act("g7")
        let reply = try #require(phone.game.board.lastMove).name
        #expect(
            phone.cues == [
                .click, .haptic(.stone),
                .announcement("You played g7, Black. Computer’s turn · White."),
                .click, .announcement("Computer played \(reply), White. Your turn · Black."),
            ])
    }

    @Test func aMoveIsObserved() async throws {
        let phone = try Phone(after: "same-screen")
        try await confirmation { changed in
            withObservationTracking {
                _ = phone.model.page
            } onChange: {
                changed()
            }
            try phone.act("g7")
        }
    }

    @Test(.timeLimit(.minutes(1))) func aWholeGameRunsOnRealThreads() async throws {
        let folder = try scratchFolder()
        defer { try? FileManager.default.removeItem(at: folder) }
        // As on a new phone, the app's folder does not exist yet.
        let storage = FileStorage(folder: folder.appendingPathComponent("Support/Gomoku"))
        let model = AppModel(
            seed: 1, server: nil, languages: [], storage: storage, network: ManualNetwork(),
            scheduler: UnhurriedScheduler()
        ) { _ in }
        while true {
            try await Task.sleep(for: .milliseconds(5))
            try #require(model.dialog == nil)
            if case .home(let home) = model.page { model.press(home.modes[0].options) }
            if case .options(let options) = model.isSheetUp ? model.sheet : model.page {
                let medium = try #require(
                    options.groups[0].values.first { $0.button.id == "level-medium" })
                model.press(medium.selected ? options.start : medium.button)
            }
            guard case .game(let game) = model.page, game.phase != .thinking else { continue }
            if game.phase == .over {
                #expect(game.status.headline == "The computer wins")
                #expect(try storage.read("vs-computer.json") != nil)
                return
            }
            let scattered = game.board.points.first {
                $0.stone == nil && $0.point.column % 6 == 0 && $0.point.row % 6 == 0
            }
            model.tap(try #require(scattered).point)
        }
    }

    @Test(arguments: [(320.0, 504.0), (393, 715), (734, 340), (1024, 1270), (375, 1100), (0, 0)])
    func theBoardFitsItsWindowAndLeavesRoomForWords(width: Double, height: Double) {
        for textScale in [0.8, 1, 3.1] {
            let layout = GameLayout(width: width, height: height, textScale: textScale)
            #expect(
                layout.boardSide >= min(width, height) * 0.6
                    && layout.boardSide <= min(width, height))
            let left =
                layout.isWide ? width - layout.boardSide : height - layout.boardSide - layout.topGap
            #expect(left >= min(220, max(width, height) / 3))
        }
    }
}
