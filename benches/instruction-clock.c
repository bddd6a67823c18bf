// A qemu-user 7.2 plugin that gives an aarch64 program a clock of one nanosecond per instruction,
// so that its own timers count instructions: a reported "ms" is a million of them, the same on every run.
// It is for one thread. scripts/on-pi builds and uses it.
#include <stdint.h>
#include <stddef.h>

enum { CLOCK_GETTIME = 113, ADD_U64 = 0 };
typedef uint64_t u64;
struct block;

// Debian ships no header for qemu's plugin interface, version 1.
int qemu_plugin_version = 1;
size_t qemu_plugin_tb_n_insns(const struct block *);
void qemu_plugin_register_vcpu_tb_exec_inline(struct block *, int, void *, u64);
void qemu_plugin_register_vcpu_tb_trans_cb(u64, void (*)(u64, struct block *));
void qemu_plugin_register_vcpu_syscall_cb(u64, void (*)(u64, unsigned, int64_t, u64, u64, u64, u64, u64, u64, u64, u64));
void qemu_plugin_register_vcpu_syscall_ret_cb(u64, void (*)(u64, unsigned, int64_t, int64_t));

static u64 instructions;
// The guest's timespec. Its addresses are the host's, since both have 64 bits.
static int64_t *reading;

static void translated(u64 id, struct block *block) {
    qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_U64, &instructions, qemu_plugin_tb_n_insns(block));
}

static void called(u64 id, unsigned cpu, int64_t call, u64 a, u64 b, u64 c, u64 d, u64 e, u64 f, u64 g, u64 h) {
    if (call == CLOCK_GETTIME) reading = (int64_t *)b;
}

static void returned(u64 id, unsigned cpu, int64_t call, int64_t result) {
    if (call != CLOCK_GETTIME || result != 0) return;
    reading[0] = instructions / 1000000000;
    reading[1] = instructions % 1000000000;
}

int qemu_plugin_install(u64 id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_cb(id, called);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, returned);
    return 0;
}
