import Foundation
import GomokuCore

/// Sends events to the core, and carries out its effects.
@MainActor
final class Driver {
    private let session: Session
    private let storage: any Storage
    private let network: any Network
    private let scheduler: any Scheduler
    private let offeredFiles: OfferedFiles = OfferedFiles()
    /// For each job or fetch that is out, what cancels it.
    private var cancels: [UInt64: () -> Void] = [:]

    /// Hears of every view, and of the cues that go with it.
    var show: (AppView, [Cue]) -> Void = { _, _ in }
    /// Hears of the effects that need a window.
    var request: (Effect) -> Void = { _ in }

    init(seed: UInt64, storage: any Storage, network: any Network, scheduler: any Scheduler) {
        self.session = Session(seed: seed)
        self.storage = storage
        self.network = network
        self.scheduler = scheduler
    }

    func send(_ event: Event) {
        let update = session.update(
            event: event, nowMs: UInt64(clamping: scheduler.now),
            steadyMs: UInt64(clamping: scheduler.steadyNow))
        show(
            update.view,
            update.effects.compactMap { carryOut($0) } + update.notifications.map(Cue.notification))
    }

    /// For what a person did. VoiceOver and a keyboard have no place.
    func input(_ event: Event, at place: Place?) {
        let touch = Touch(steadyMs: UInt64(clamping: scheduler.steadyNow), place: place)
        if session.admits(event: event, touch: touch) { send(event) }
    }

    func receiveFiles(_ describe: @escaping @Sendable () -> [ForeignFile]) {
        run(on: .foreignFiles) { [offeredFiles] in offeredFiles.offer(describe()) }
    }

    private func carryOut(_ effect: Effect) -> Cue? {
        switch effect {
        case .read(let key):
            store(key) { .loaded(key: key, bytes: try $0.read(key)) }
        case .write(let key, let bytes):
            store(key) {
                try $0.write(bytes, to: key)
                return .stored(key: key)
            }
        case .rename(let key, let newKey):
            store(key) {
                try $0.rename(key, to: newKey)
                return .stored(key: key)
            }
        case .remove(let key):
            store(key) {
                try $0.remove(key)
                return .stored(key: key)
            }
        case .list:
            store("") { .listed(keys: try $0.list()) }
        case .transact(let transaction):
            run(on: .disk) { [storage] in storage.transact(transaction) }
        case .readFile(let file):
            run(on: .foreignFiles) { [offeredFiles] in offeredFiles.read(file) }
        case .writeExport(let id, let name, let bytes, let isStart):
            run(on: .disk) {
                do {
                    try Exports.write(bytes, to: name, isStart: isStart)
                    return .exported(id: id, failure: nil)
                } catch {
                    return .exported(id: id, failure: error.causeWord)
                }
            }
        case .think(let job):
            let worker = Worker(job: job)
            cancels[job.id] = { worker.cancel() }
            let work: @Sendable () -> Event = { worker.run() }
            scheduler.run(on: .thinking, work) { [weak self] answer in
                self?.cancels[job.id] = nil
                self?.send(answer)
            }
        case .fetch(let request):
            cancels[request.id] = network.fetch(request) { [weak self] answer in
                self?.cancels[request.id] = nil
                self?.send(answer)
            }
        case .cancel(let id):
            cancels.removeValue(forKey: id)?()
        case .timer(let id, let millis):
            scheduler.after(millis: Int(millis)) { [weak self] in self?.send(.timerDone(id: id)) }
        case .click:
            return .click
        case .vibrate(let haptic):
            return .haptic(haptic)
        case .shareText, .shareFile, .shareExport, .sharePicture, .paste, .pickFile:
            request(effect)
        }
        return nil
    }

    private func store(
        _ key: String, _ operation: @escaping @Sendable (any Storage) throws -> Event
    ) {
        run(on: .disk) { [storage] in
            do {
                return try operation(storage)
            } catch {
                return .storageFailed(key: key, cause: error.causeWord)
            }
        }
    }

    private func run(on lane: Lane, _ work: @escaping @Sendable () -> Event) {
        scheduler.run(on: lane, work) { [weak self] answer in self?.send(answer) }
    }
}
