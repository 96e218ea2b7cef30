import Foundation
import GomokuCore
import Testing

@testable import GomokuKit

/// The repository's `tests/` folder, which every shell shares.
let sharedTests = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../../tests")
    .standardized

/// The lines of a shared file that are neither blank nor comments, each with its number.
func commands(in path: String) throws -> [(number: Int, line: String)] {
    let text = try String(contentsOf: sharedTests.appendingPathComponent(path), encoding: .utf8)
    return Array(
        zip(1..., text.components(separatedBy: "\n")).filter { !$1.isEmpty && !$1.hasPrefix("#") })
}

func scratchFolder() throws -> URL {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder
}

extension Crossing {
    var name: String { "\(UnicodeScalar(97 + column))\(row + 1)" }
}

final class BreakableStorage: Storage, @unchecked Sendable {
    let files: FileStorage
    var breakWrites = false

    init(folder: URL) { files = FileStorage(folder: folder) }

    func read(_ key: String) throws -> Data? { try files.read(key) }
    func rename(_ key: String, to newKey: String) throws { try files.rename(key, to: newKey) }
    func remove(_ key: String) throws { try files.remove(key) }
    func list() throws -> [String] { try files.list() }
    func transact(_ transaction: GomokuCore.Transaction) -> Event {
        if breakWrites && !transaction.puts.isEmpty {
            return .transactionFailed(id: transaction.id, cause: "no-space")
        }
        return files.transact(transaction)
    }
    func write(_ bytes: Data, to key: String) throws {
        if breakWrites { throw CocoaError(.fileWriteOutOfSpace) }
        try files.write(bytes, to: key)
    }
}

/// Threads and time that only the test moves.
@MainActor
final class ManualScheduler: Scheduler {
    var holdThinking = false
    var holdClock = false
    var now = 0
    /// Fingers keep a time of their own, which no game's clock is charged.
    var steadyNow = 0
    var queued: [(lane: Lane, run: () -> Void)] = []
    var timers: [(due: Int, run: @MainActor () -> Void)] = []

    func run(
        on lane: Lane, _ work: @escaping @Sendable () -> Event,
        then answer: @escaping @MainActor @Sendable (Event) -> Void
    ) {
        queued.append((lane, { answer(work()) }))
    }

    func after(millis: Int, _ action: @escaping @MainActor @Sendable () -> Void) {
        timers.append((now + millis, action))
        timers.sort { $0.due < $1.due }
    }

    /// Runs three rounds of the jobs that are held.
    func think() {
        for _ in 0..<3 {
            let held = queued
            queued = []
            for job in held { job.run() }
        }
    }

    func settle() {
        while true {
            if let next = queued.firstIndex(where: { $0.lane != .thinking || !holdThinking }) {
                queued.remove(at: next).run()
            } else if let timer = timers.first, timer.due <= now || !holdClock {
                now = max(now, timer.due)
                timers.removeFirst().run()
            } else {
                return
            }
        }
    }
}

/// Real threads and timers, for a test that acts sooner than a person could.
@MainActor
final class UnhurriedScheduler: Scheduler {
    private let real = DispatchScheduler()
    private var readings = 0

    var now: Int { real.now }
    var steadyNow: Int {
        readings += 1
        return real.steadyNow + 1_000 * readings
    }

    func run(
        on lane: Lane, _ work: @escaping @Sendable () -> Event,
        then answer: @escaping @MainActor @Sendable (Event) -> Void
    ) {
        real.run(on: lane, work, then: answer)
    }

    func after(millis: Int, _ action: @escaping @MainActor @Sendable () -> Void) {
        real.after(millis: millis, action)
    }
}

/// Requests that only the test answers.
@MainActor
final class ManualNetwork: Network {
    var out: [(request: HttpRequest, answer: @MainActor (Event) -> Void)] = []
    var fetches = 0

    func fetch(_ request: HttpRequest, then answer: @escaping @MainActor @Sendable (Event) -> Void)
        -> () -> Void
    {
        out.append((request, answer))
        fetches += 1
        return { [self] in out.removeAll { $0.request == request } }
    }

    func answerNewest(_ event: (UInt64) -> Event) throws {
        try #require(!out.isEmpty)
        let (request, answer) = out.removeLast()
        answer(event(request.id))
    }
}

/// The real model, driver and core, over real files.
@MainActor
final class Phone {
    let folder: URL
    let storage: BreakableStorage
    let scheduler = ManualScheduler()
    let network = ManualNetwork()
    var cues: [Cue] = []
    var clipboard = ""
    var languages: [String] = []
    private(set) var model: AppModel!
    private var seed: UInt64 = 0

    init() throws {
        folder = try scratchFolder()
        storage = BreakableStorage(folder: folder)
    }

    convenience init(after words: String) throws {
        try self.init()
        launch()
        try act(words)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func launch(seed: UInt64? = nil) {
        self.seed = seed ?? self.seed + 1
        (scheduler.queued, scheduler.timers, network.out) = ([], [], [])
        model = AppModel(
            seed: self.seed, server: nil, languages: languages, storage: storage, network: network,
            scheduler: scheduler
        ) {
            [unowned self] in cues.append($0)
        }
        model.setInSight(true)
        scheduler.settle()
    }

    /// As when the user taps a file in another app.
    func open(_ text: String) throws {
        let name = UUID().uuidString
        try Exports.write(Data(text.utf8), to: name, isStart: true)
        let file = Exports.file(name)
        defer { try? FileManager.default.removeItem(at: file) }
        model.receiveFiles {
            [ForeignFile(name: name, size: 0) { try FileHandle(forReadingFrom: file) }]
        }
        scheduler.settle()
    }

    /// The lines of an alert, a list or an import.
    var texts: [String] { pageTexts + [model.news?.about ?? ""] }

    private var pageTexts: [String] {
        if let dialog = model.dialog { return [dialog.message] }
        if case .options(let options) = screen {
            return options.intro.map { [$0.label, $0.value] } ?? []
        }
        if case .home(let home) = screen { return home.saved.map(\.progress) }
        if case .lobby(let lobby) = screen { return [lobby.invitation?.link ?? ""] }
        if case .settings(let settings) = screen {
            return settings.sections.flatMap(\.entries).compactMap(\.about)
        }
        guard case .menu(let menu) = screen else { return [] }
        return menu.sections.flatMap(\.entries).flatMap { [$0.button.label, $0.about ?? ""] }
            + menu.sections.flatMap(\.facts).map(\.value)
    }

    var screen: Screen { model.isSheetUp ? model.sheet : model.page }

    var game: GameView {
        get throws {
            let game: GameView? = if case .game(let game) = screen { game } else { nil }
            return try #require(game)
        }
    }

    var study: StudyView? { if case .study(let study) = screen { study } else { nil } }
    var lobby: LobbyView? { if case .lobby(let lobby) = screen { lobby } else { nil } }
    var board: BoardView { get throws { try study?.board ?? game.board } }
    var status: Status { get throws { try study?.status ?? lobby?.status ?? game.status } }

    /// The buttons within reach, each with whether it is selected.
    var buttons: [(button: ButtonView, selected: Bool)] {
        var plain: [ButtonView?] = [model.back, model.news?.button]
        var selectable: [Selectable] = []
        switch screen {
        case _ where model.dialog != nil: plain = [model.dialog?.accept, model.dialog?.decline]
        case .loading: break
        case .home(let home):
            plain += home.saved.map(\.resume) + home.modes.flatMap { [$0.play, $0.options] }
            plain += [home.settings, home.daily?.button]
            plain += (home.entries + home.onlineGames).map(\.button)
            plain += home.noServer.map { [$0.button] } ?? [home.quickMatch, home.invite, home.join]
        case .options(let options):
            plain += options.steppers.flatMap { [$0.less, $0.more] } + [options.start]
            plain += options.entries.map(\.button)
            selectable = options.groups.flatMap(\.values)
        case .game(let game):
            plain += game.choices + [game.undo, game.hint, game.draw, game.resign, game.settings]
            if let far = game.far {
                plain += far.choices + [far.undo, far.hint, far.draw, far.resign]
            }
            selectable = game.threats.map { [$0] } ?? []
        case .lobby(let lobby): plain += lobby.choices
        case .menu(let menu): plain += menu.sections.flatMap(\.entries).map(\.button)
        case .study(let study):
            plain +=
                study.choices + [
                    study.previous, study.next, study.pause, study.more, study.analyse,
                ]
            selectable = study.tools.map {
                Selectable(button: $0.button, about: nil, selected: $0.selected == true)
            }
            selectable += study.lines.map {
                Selectable(button: $0.button, about: nil, selected: $0.selected)
            }
        case .settings(let settings):
            plain += settings.sections.flatMap(\.entries).map(\.button)
            selectable = settings.switches + settings.groups.flatMap(\.values)
        }
        return plain.compactMap { $0 }.map { ($0, false) }
            + selectable.map { ($0.button, $0.selected) }
    }

    /// Presses buttons and touches points, which are told apart by their names.
    /// There is no layout here, so the second tap lands on the same control if that is still there.
    func double(_ word: String) throws {
        try act(word)
        if Int(word.dropFirst()) != nil || buttons.contains(where: { $0.button.id == word }) {
            try act(word, pause: 120)
        }
    }

    func act(_ words: String, pause: Int = 1_000) throws {
        for word in words.components(separatedBy: " ") {
            scheduler.steadyNow += pause
            // iOS takes no touch on an alert that is still arriving.
            if model.dialog != nil && pause < 300 { continue }
            if Int(word.dropFirst()) != nil {
                try touch(word)
            } else {
                let button = try #require(
                    buttons.first { $0.button.id == word && $0.button.enabled },
                    "\(word) is not on offer"
                ).button
                let earlier = model.request
                if model.dialog == nil { model.press(button) } else { model.answer(button) }
                if model.request != earlier && model.request?.effect == .paste {
                    model.receive(text: clipboard)
                }
            }
            scheduler.settle()
        }
    }

    /// As VoiceOver would: the point, the board's action or the button of that name.
    func activate(_ name: String) throws {
        scheduler.steadyNow += 1_000
        let board: BoardView? =
            if case .game(let game) = screen { game.board } else { study?.board }
        let named: [ButtonView] = (board?.actions ?? []) + buttons.map(\.button)
        if let view = board?.points.first(where: { $0.label == name }) {
            model.tap(view.point)
        } else {
            model.press(try #require(named.first { $0.label == name }))
        }
    }

    /// Touches the chart at the place of the position with so many stones.
    func scrub(to stones: Int) throws {
        scheduler.steadyNow += 1_000
        let chart = try #require(study?.chart)
        let x = 8 + 284 * Double(stones) / Double(chart.leads.count - 1)
        let painter = ChartPainter(chart, size: Spot(300, 52))
        model.scrub(to: try #require(painter.stones(after: .moved(Spot(x, 20)))))
    }

    private func touch(_ name: String) throws {
        let board = try board
        let geometry = BoardPainter(board, side: 360).geometry
        let spot = geometry.centre(try #require(board.points.first { $0.name == name }).point)
        var finger = Finger()
        _ = finger.follow(.down(spot, fingers: 1), on: geometry)
        let tapped = finger.follow(.up(spot, fingers: 1), on: geometry)
        model.tap(try #require(tapped))
    }
}
