// Prints the nanoseconds of one insertion and one hit in Abseil's flat_hash_set.
#include "dev/bench/clock.h"
#include "dev/bench/micro/keys.h"

#include <absl/container/flat_hash_set.h>
#include <string>
#include <vector>

static std::vector<std::string> make_keys(uint64_t step)
{
    std::vector<std::string> keys;
    char text[KEY_SIZE];

    keys.reserve(KEY_COUNT);
    for (size_t i = 0; i < KEY_COUNT; i++)
        keys.emplace_back(text, write_key(text, i, step));
    return keys;
}

int main()
{
    std::vector<std::string> originals = make_keys(1), copies = make_keys(SHUFFLE_STEP);
    absl::flat_hash_set<std::string> set;
    size_t found = 0;

    double start = seconds_now();
    for (std::string &key : originals)
        set.insert(std::move(key));
    double middle = seconds_now();
    for (const std::string &key : copies)
        found += set.contains(key);
    double end = seconds_now();

    printf("insert %f\nhit %f\n", (middle - start) * 1e9 / KEY_COUNT,
           (end - middle) * 1e9 / KEY_COUNT);
    return found == KEY_COUNT && set.size() == KEY_COUNT ? 0 : 1;
}
