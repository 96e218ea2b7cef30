import Foundation
import GomokuCore
import Testing

@testable import GomokuKit

private let environment = ProcessInfo.processInfo.environment

/// The real driver over real HTTP, on loopback.
@MainActor
struct OnlineTests {
    private func start(in folder: URL) -> AppModel {
        let model = AppModel(
            seed: 1, server: environment["GOMOKU_TEST_SERVER"], languages: [],
            storage: FileStorage(folder: folder),
            network: HttpNetwork(), scheduler: UnhurriedScheduler()
        ) { _ in }
        model.setInSight(true)
        return model
    }

    private func until(_ model: AppModel, says words: String) async throws {
        var headline = ""
        for _ in 0..<6_000 where !headline.hasPrefix(words) {
            try await Task.sleep(for: .milliseconds(10))
            if case .home(let home) = model.page { headline = home.title }
            if case .game(let game) = model.page { headline = game.status.headline }
            if case .lobby(let lobby) = model.page { headline = lobby.status.headline }
        }
        try #require(headline.hasPrefix(words))
    }

    @Test func aRefreshInTheBackgroundNotifiesAndEnds() throws {
        let phone = try Phone()
        phone.scheduler.holdClock = true
        let saved = try String(
            contentsOf: sharedTests.appendingPathComponent("saves/v2/online.json"), encoding: .utf8)
        try phone.storage.write(Data(saved.utf8), to: "online.json")
        phone.launch()
        phone.model.setInSight(false)
        var hasEnded = false
        phone.model.lookForNews { hasEnded = true }
        #expect(!hasEnded && phone.model.refresh?.asksLeave == true)
        let news =
            #"{"games":[{"id":"aaaaaaaaaaaaaaaa","version":6,"you":"first","stage":"over","actions":"g7 h8 second-resigns","names":[null,"Bob"],"#
            + #""revision":2,"setup":{"size":13,"rule":"exact-five","opening":"standard","host":"first"}}]}"#
        try phone.network.answerNewest { .fetched(id: $0, status: 200, body: news) }
        phone.scheduler.settle()
        let posted = LocalNotification(
            title: "Bob", body: "You win by resignation",
            link: "gomoku://join/https/games.example/aaaaaaaaaaaaaaaa")
        #expect(hasEnded && phone.cues.contains(.notification(posted)))
    }

    @Test(
        .enabled(
            if: environment["GOMOKU_TEST_SERVER"] != nil || environment["CI"] != nil,
            "`cargo xtask test ios` starts the server"))
    func twoPhonesFinishAGameOnTheRealServer() async throws {
        let folders = try [scratchFolder(), scratchFolder()]
        defer { for folder in folders { try? FileManager.default.removeItem(at: folder) } }
        let (host, guest) = (start(in: folders[0]), start(in: folders[1]))
        func press(_ model: AppModel, _ id: String) {
            model.press(ButtonView(id: id, label: "", enabled: true, leads: false))
        }
        try await until(host, says: "Gomoku")
        press(host, "online-options")
        press(host, "start")
        try await until(host, says: "Waiting for your friend")
        let invitation: InvitationView? =
            if case .lobby(let lobby) = host.page { lobby.invitation } else { nil }
        let squares = try #require(invitation).code.joined().filter { $0 }.count
        #expect(CodeDrawing.marks(try #require(invitation), side: 232).count == squares + 1)

        guest.receive(text: try #require(invitation).link)
        try await until(guest, says: "You are invited")
        press(guest, "join")
        for number in UInt8(0)..<9 {
            let mover = number % 2 == 0 ? host : guest
            try await until(mover, says: "Your turn")
            mover.tap(Crossing(column: number / 2, row: number % 2))
        }
        try await until(host, says: "You win")
        try await until(guest, says: "Your opponent wins")
        for model in [host, guest] { press(model, "back") }
    }
}
