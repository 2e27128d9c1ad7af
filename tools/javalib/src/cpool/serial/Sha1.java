package cpool.serial;

import java.util.Arrays;

/** SHA-1, as in FIPS 180-4. */
final class Sha1 {
    private static final int BLOCK_BYTES = 64;
    private static final int ROUNDS = 80;

    private Sha1() {}

    static int[] digest(byte[] message) {
        int size = Math.ceilDiv(message.length + 1 + Long.BYTES, BLOCK_BYTES) * BLOCK_BYTES;
        int[] words = new int[size / Integer.BYTES];
        for (int i = 0; i <= message.length; i++) {
            int next = i < message.length ? Byte.toUnsignedInt(message[i]) : 0x80;
            words[i / Integer.BYTES] |= next << Byte.SIZE * (3 - i % Integer.BYTES);
        }
        words[words.length - 1] = message.length * Byte.SIZE;
        int[] hash = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
        for (int start = 0; start < words.length; start += 16) {
            mix(hash, Arrays.copyOfRange(words, start, start + ROUNDS));
        }
        return hash;
    }

    /** The first sixteen words of `w` are the block. */
    private static void mix(int[] hash, int[] w) {
        int[] state = hash;
        for (int t = 0; t < ROUNDS; t++) {
            w[t] = t < 16 ? w[t] : Integer.rotateLeft(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
            int b = state[1];
            int c = state[2];
            int d = state[3];
            int mixed = switch (t / 20) {
                case 0 -> (b & c | ~b & d) + 0x5a827999;
                case 1 -> (b ^ c ^ d) + 0x6ed9eba1;
                case 2 -> (b & c | b & d | c & d) + 0x8f1bbcdc;
                default -> (b ^ c ^ d) + 0xca62c1d6;
            };
            int first = Integer.rotateLeft(state[0], 5) + mixed + state[4] + w[t];
            state = new int[] {first, state[0], Integer.rotateLeft(b, 30), c, d};
        }
        for (int i = 0; i < hash.length; i++) {
            hash[i] += state[i];
        }
    }
}
