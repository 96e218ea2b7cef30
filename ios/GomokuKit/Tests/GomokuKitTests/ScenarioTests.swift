import Foundation
import GomokuCore
import GomokuKit
import Testing

/// Replays `tests/scenarios/`. docs/testing.md describes the verbs.
@MainActor
struct ScenarioTests {
    struct Unknown: Error { let word: String }

    nonisolated static let names =
        (try? FileManager.default.contentsOfDirectory(
            atPath: sharedTests.appendingPathComponent("scenarios").path))?.sorted() ?? []

    let phone: Phone

    init() throws { phone = try Phone() }

    @Test func thereAreScenarios() {
        #expect(!Self.names.isEmpty)
    }

    @Test func anUnknownVerbFails() {
        #expect(throws: Unknown.self) { try step("jump", at: "") }
    }

    @Test(arguments: names) func passes(name: String) throws {
        for (number, line) in try commands(in: "scenarios/\(name)") {
            try step(line, at: "\(name):\(number): \(line)")
            phone.scheduler.settle()
        }
    }

    private func split(_ line: String) -> (String, String) {
        let words = line.components(separatedBy: " ")
        return (words[0], words.dropFirst().joined(separator: " "))
    }

    private func step(_ line: String, at place: String) throws {
        let (verb, rest) = split(line)
        switch (verb, rest) {
        case ("launch", _): phone.launch(seed: try #require(UInt64(rest.dropFirst("seed=".count))))
        case ("relaunch", ""): phone.launch()
        // The model outlives a rotation on iOS.
        case ("rotate", ""): break
        case ("press", _), ("tap", _): try phone.act(rest)
        case ("double", _): try phone.double(rest)
        case ("hurry", _): try phone.act(rest, pause: 120)
        case ("activate", _): try phone.activate(rest)
        // iOS restarts the app.
        case ("languages", _):
            phone.languages = rest.components(separatedBy: " ")
            phone.launch()
        case ("back", "") where phone.model.isSheetUp: phone.model.sheetWasDismissed()
        case ("back", ""): try phone.act("back")
        case ("hold", "thinking"), ("release", "thinking"):
            phone.scheduler.holdThinking = verb == "hold"
        case ("hold", "clock"), ("release", "clock"): phone.scheduler.holdClock = verb == "hold"
        case ("think", ""): phone.scheduler.think()
        case ("scrub", _): try phone.scrub(to: try #require(Int(rest)))
        case ("background", ""), ("foreground", ""): phone.model.setInSight(verb == "foreground")
        case ("enter", _):
            phone.model.typed = rest
            try phone.act("yes")
        case ("reply", _):
            let status = try #require(UInt16(split(rest).0))
            try phone.network.answerNewest { .fetched(id: $0, status: status, body: split(rest).1) }
        case ("drop", ""):
            try phone.network.answerNewest { .fetchFailed(id: $0, cause: "no-connection") }
        case ("copy", _): phone.clipboard = rest
        case ("open", _): try phone.open(rest)
        case ("expect", _) where rest.hasPrefix("text "):
            try #require(phone.texts.contains(split(rest).1), "\(place)")
        case ("wait", _): phone.scheduler.now += try #require(Int(rest))
        case ("break", "writes"), ("mend", "writes"): phone.storage.breakWrites = verb == "break"
        case ("store", _):
            try phone.storage.files.write(Data(split(rest).1.utf8), to: split(rest).0)
        case ("expect", _):
            let (subject, value) = split(rest)
            let (which, expected) =
                ["stone", "point", "button", "file"].contains(subject) ? split(value) : ("", value)
            let actual = try observe(subject, which) ?? "none"
            try #require(actual == expected, "\(place)")
        default: throw Unknown(word: verb)
        }
    }

    private func points(of mark: BoardMark, ifItIs subject: String) -> String? {
        switch (subject, mark) {
        case ("suggested", .suggested(let point)): point.name
        case ("winning-line", .winningLine(let span)), ("winning-line", .winningStones(let span)),
            ("overline", .overline(let span)), ("barred", .barred(let span)):
            "\(span.start.name) \(span.end.name)"
        default: nil
        }
    }

    private func observe(_ subject: String, _ which: String) throws -> String? {
        switch subject {
        case "screen": return Mirror(reflecting: phone.screen).children.first?.label
        case "dialog": return phone.model.dialog?.title
        case "button":
            guard let found = phone.buttons.first(where: { $0.button.id == which }) else {
                return "absent"
            }
            return !found.button.enabled ? "disabled" : found.selected ? "selected" : "enabled"
        case "title": return try phone.study?.title ?? phone.lobby?.title ?? phone.game.title
        case "subtitle":
            return try phone.study?.subtitle ?? phone.lobby?.subtitle ?? phone.game.subtitle
        case "point": return try phone.board.points.first { $0.name == which }?.label
        case "status": return try phone.status.headline
        case "spoken":
            let said = phone.cues.compactMap {
                if case .announcement(let text) = $0 { text } else { nil }
            }
            return said.last?.trimmingCharacters(in: .whitespaces)
        case "detail": return try phone.status.detail
        case "notice": return try phone.status.notice
        case "score": return try phone.game.score.wins
        case "stones": return String(try phone.board.points.compactMap(\.stone).count)
        case "stone":
            return try #require(phone.board.points.first { $0.name == which }).stone.map {
                "\($0)"
            }
        case "last-move": return try phone.board.lastMove?.name
        case "pending": return try phone.board.pending?.name
        case "suggested", "winning-line", "overline", "barred":
            return try phone.board.marks.compactMap { points(of: $0, ifItIs: subject) }.first
        case "clocks": return try phone.game.seats.compactMap(\.clock?.face).joined(separator: " ")
        case "shared":
            guard case .shareText(let text) = phone.model.request?.effect else { return nil }
            return text.split(separator: "\n").joined(separator: " ")
        case "request":
            guard let request = phone.network.out.last?.request else { return nil }
            return [request.method, request.url, request.body].compactMap { $0 }.joined(
                separator: " ")
        case "requests": return String(phone.network.fetches)
        case "awake": return phone.model.keepsScreenAwake ? "yes" : "no"
        case "clicks": return String(phone.cues.filter { $0 == .click }.count)
        case "haptics":
            return String(phone.cues.filter { if case .haptic = $0 { true } else { false } }.count)
        case "file":
            let name = try FileManager.default.contentsOfDirectory(atPath: phone.folder.path).first
            { $0.hasPrefix(which) }
            return try name.flatMap(phone.storage.read).map { String(decoding: $0, as: UTF8.self) }
        default: throw Unknown(word: subject)
        }
    }
}
