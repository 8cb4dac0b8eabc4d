#include "cluster/job_names.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/files/checkpoint_file.hpp"
#include "io/text.hpp"
#include "life/search/soup_maker.hpp"

namespace accrue::cluster {

std::string former_name_of_search(const life::Search& plan, std::string_view root) {
  const auto& [symmetry, width, height, density] = plan.recipe;
  io::Packer details;
  details.text(io::to_lower(symmetry))
      .number(width)
      .number(height)
      .number(std::bit_cast<std::uint64_t>(density));
  details.number(plan.limits.max_generations).number(plan.limits.max_population);
  return fmt::format("{} soups of {} from number {} of the root {}, with details {}", plan.soups,
                     plan.rule.text(), plan.first, root, io::digest_of(details));
}

std::string name_of_search(const life::Search& plan, std::string_view root) {
  return former_name_of_search(plan, root) + ", as in apgsearch";
}

bool take_former_soups(life::Search& plan, std::string& root) {
  const std::string former_root = root.starts_with('@') ? '@' + root : root;
  life::SoupRecipe former = plan.recipe;
  former.symmetry += life::kFirstLayout;
  const life::Digest digest = life::digests_of_root(former_root)(plan.first);
  const bool has_same_layout =
      search_soup(plan.rule, former, digest) == search_soup(plan.rule, plan.recipe, digest);
  if (!has_same_layout) plan.recipe = former;
  return std::exchange(root, former_root) != former_root || !has_same_layout;
}

}  // namespace accrue::cluster
