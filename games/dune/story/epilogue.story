# What became of everyone. Each person gets the first of their fates that holds, or else goes unmentioned.
# The lake is known to be safe only after @morning and @name-in-water.

epilogue ouzel
if @ouzel-credit:A
en Ouzel tells everyone that he broke an army with forty left heels. He now sells the faulty pump as a souvenir, and has had to have more made.
fr Ouzel raconte partout qu’il a défait une armée avec quarante talons gauches. Il vend la pompe défectueuse comme souvenir, et a dû en refaire fabriquer.
if @ouzel-credit
en Ouzel never quite recovers from having been honest with you. He has relapses, about once a year, and shuts the stall until they pass.
fr Ouzel ne se remet jamais tout à fait d’avoir été honnête avec vous. Il rechute environ une fois l’an, et ferme boutique le temps que cela passe.
if @ouzel-revenge:A
if @gate-grudge:A
en Ouzel keeps the coins that you paid him late in a bag of their own. It is the only debt that ever came back by itself, and he shows it to people.
fr Ouzel garde dans une bourse à part les pièces que vous avez fini par lui payer. C’est la seule créance qui lui soit revenue toute seule, et il la fait visiter.
if ouzel-grudge
en Ouzel never forgets the guards. Your name goes into his patter: it is what he calls a flask that leaks.
fr Ouzel n’oublie jamais l’histoire des gardes. Votre nom entre dans son boniment : c’est ainsi qu’il appelle une gourde qui fuit.
if ouzel-friend
en Ouzel goes on meeting the shuttles. He tells each newcomer about the surveyor who paid the asking price, and takes off his hat, and puts the price up.
fr Ouzel continue d’attendre les navettes. À chaque arrivant, il parle de cette recrue qui payait sans marchander ; il se découvre, puis il augmente ses prix.
if @arrival
en Ouzel sells the kit that you walked past to a tax inspector. It is back on the cart within the month, hardly used.
fr Ouzel vend à un inspecteur des impôts l’équipement que vous aviez dédaigné. Un mois plus tard, il est de retour sur la charrette, à peine servi.

epilogue nim
if nim-jailed
en Nim is let out in the spring, when someone needs the cell. She goes straight to the doorway where you last saw her brother, and she is often there still.
fr Nim est relâchée au printemps, quand on a besoin du cachot. Elle va droit au porche où vous aviez laissé son frère. On l’y voit encore souvent.
if @nim-news:C
en Nim’s brother learns to read, at your expense, and then teaches her. At twenty she owns the roofs of Arrakeen, and he keeps both sets of books.
fr Le frère de Nim apprend à lire à vos frais, puis le lui enseigne. À vingt ans, elle règne sur les toits d’Arrakeen, et il tient les deux comptabilités.
if @nim-cell:A
en Nim never forgives you for the cell, nor forgets who opened it. She robs every officer of your House but one, and tells people that it is an oversight.
fr Nim ne vous pardonne pas le cachot, et n’oublie pas qui l’a ouvert. Elle détrousse toute votre Maison sauf vous, et prétend que c’est un oubli.
if @thief:B
en Nim still watches the city for you, since nobody has told her to stop. She chalks up her wages on a chimney. She will soon need a second chimney.
fr Nim surveille toujours la ville pour vous, puisque personne ne lui a dit d’arrêter. Elle marque ses gages à la craie sur une cheminée. Il en faudra bientôt une seconde.
if nim-friend
en Nim and her brother both live to grow up, which nobody in that street expected. She keeps your cup. Any child who asks may have it filled, once.
fr Nim et son frère deviennent grands tous les deux, ce que personne n’aurait parié dans leur rue. Elle a gardé votre gobelet. Tout enfant qui le demande peut le faire remplir, une fois.

epilogue aubin
if @low-tide:A
en Aubin stays, and is never charged. He opens a school by the tanners’ gate, where children who have never seen a puddle can tell you the hour of high water.
fr Aubin reste, et n’est jamais inquiété. Il ouvre une école près de la porte des tanneurs, où des enfants qui n’ont jamais vu de flaque savent l’heure de la pleine mer.
if @low-tide:B
en Aubin gets ten years for the confession that you had him write, and serves two. They find him one morning at four, his trousers rolled to the knee.
fr Les aveux que vous lui avez demandés valent dix ans à Aubin ; il en fait deux. On le trouve un matin, à quatre heures, le pantalon retroussé jusqu’aux genoux.
if @low-tide:C
en Years after you let Aubin go, a parcel comes to Arrakeen with your name on it, and no sender. It holds a pebble. Someone licks it, and it is salt.
fr Des années après le départ d’Aubin, un colis arrive à Arrakeen, à votre nom, sans expéditeur. Il contient un galet. Quelqu’un le lèche : il est salé.
if @compass:A
en Aubin, who told you that he would do anything to see the sea, is sent his ticket. He reads the list of the missing, and lets the ship go without him.
fr Aubin, qui aurait tout fait pour revoir la mer, reçoit son billet. Il lit la liste des disparus, et laisse le vaisseau partir sans lui.
if @compass
en Aubin asks every patrol whether it has found a brass compass. They think it touching. He has stopped looking at the tide table.
fr Aubin demande à chaque patrouille si elle n’a pas trouvé une boussole de cuivre. On juge cela touchant. Il ne consulte plus l’annuaire des marées.

epilogue dorrec
if @linen
en Dorrec gets your message about the moons nine days late. She reads it, takes the keys, and goes down herself; but by then there is fighting on the stairs.
fr Dorrec reçoit avec neuf jours de retard votre message sur les lunes. Elle le lit, prend les clefs et descend elle-même ; mais on se bat déjà dans l’escalier.
if @orangery
en Dorrec holds the linen cupboard for five hours on the night that the Duke falls. The list of her effects is sent to you, for signature.
fr La nuit où tombe le Duc, Dorrec tient cinq heures dans sa lingerie. On vous envoie l’inventaire de ses effets, pour signature.
if @bitter-water
en Dorrec goes south with a white flag, to explain about the coats. She is wearing one. They find the flag.
fr Dorrec part vers le sud avec un drapeau blanc, pour expliquer l’affaire des vareuses. Elle en porte une. On retrouve le drapeau.
if @dorrec-receipt:C
en Dorrec never withdraws the warrant for your arrest. She files it under the four hundred pillowcases, which she has folded again herself.
fr Dorrec n’annule jamais le mandat lancé contre vous. Elle le classe sous les quatre cents taies d’oreiller, qu’elle a repliées elle-même.
if @dorrec-rain:B
en Dorrec keeps the empty jar on her desk. Asked what was in it, she says that it was all the rain she had, and that she spent it on somebody’s word.
fr Dorrec garde le bocal vide sur sa table. Quand on lui demande ce qu’il contenait, elle répond que c’était toute sa pluie, et qu’elle l’a placée sur une parole.
if @narrows
en Dorrec is reprimanded for the night in the gorge, and has the reprimand framed. She wears the white armband under her sleeve, next to the list.
fr La nuit de la gorge vaut un blâme à Dorrec, qui le fait encadrer. Elle porte le brassard blanc sous sa manche, à côté de sa petite liste.
if @dorrec-receipt
if bought
en Dorrec keeps Vorsk’s receipt, with your name correctly spelled. She goes on choosing young people for their honest faces, but it takes her longer now.
fr Dorrec conserve le reçu de Vorsk, où votre nom figure sans une faute. Elle recrute toujours des jeunes gens sur leur bonne mine, mais elle y met plus de temps.
if @morning
en Dorrec gets back thirty-nine of the forty coats. She considers that the affair is not closed.
fr Dorrec récupère trente-neuf vareuses sur quarante. Elle considère que l’affaire n’est pas close.
if dorrec-trust
en Dorrec copies out the short list in her sleeve whenever it wears through. She knows that there is one name too many, and copies it every time.
fr Dorrec recopie la petite liste de sa manche chaque fois que le papier s’use. Elle sait qu’il y a un nom de trop, et le recopie chaque fois.
if @briefing
en Dorrec waits eleven days for your report, then writes to your mother. She says that you were thorough, and cannot think what else she knew.
fr Dorrec attend onze jours votre rapport, puis écrit à votre mère. Elle loue votre application, et cherche en vain ce qu’elle savait d’autre.

epilogue tamsa
if @devoured @drum-sand
en Tamsa brings the boy home. There is no water of yours to pour, so she pours a measure of her own, and dares the keeper to say that it is irregular.
fr Tamsa ramène l’enfant. Comme il ne reste rien de votre eau, elle verse une mesure de la sienne, et défie la gardienne de trouver cela irrégulier.
if @orangery
en Tamsa kept a place for you on the ridge that night. She is said to be alive, and to have asked which window is yours.
fr Tamsa vous avait gardé une place sur la crête, cette nuit-là. On dit qu’elle est vivante, et qu’elle a demandé laquelle est votre fenêtre.
if @bitter-water
en Tamsa walks last in the column, rubbing out the tracks. At the first crest she turns, and lifts a hand; you will never know which sign it was.
fr Tamsa ferme la marche, en effaçant les traces. À la première crête, elle se retourne et lève la main ; vous ne saurez jamais quel signe c’était.
if @accused !tamsa-trust !@vigil
en Tamsa staked her water on you, and you buried the compass. She is never less than fair about you afterwards. She brings in no more strangers.
fr Tamsa avait engagé son eau sur vous, et vous avez enterré la boussole. Elle parle toujours de vous avec équité. Elle ne ramène plus d’étrangers.
if @tent:A
en Tamsa has another daughter, late. When the child will not sleep she drums on the tent with her nails: first drops, downpour, and twice the gutter.
fr Tamsa a une autre fille, sur le tard. Quand la petite ne veut pas dormir, elle pianote sur la toile : les premières gouttes, l’averse, et deux fois la gouttière.
if @vigil:A
en Tamsa marks out a patch of the planted dune, for her water and yours. It is very small. She weeds it more than it needs.
fr Tamsa délimite un carré de la dune plantée, pour son eau et la vôtre. Il est tout petit. Elle le sarcle plus que de raison.
if @vigil:B
en Tamsa never forgets the name of your harbour. She has found out what the Guild would charge to carry thirty-five litres there, and is saving up.
fr Tamsa n’oublie jamais le nom de votre port. Elle s’est renseignée sur ce que prend la Guilde pour y porter trente-cinq litres, et elle économise.
if @tamsa-debt
en Tamsa’s brother Yazid, whom you untied, mends every pump south of the Wall. She still maintains that he was not worth three measures.
fr Yazid, que vous aviez délié, répare toutes les pompes au sud du Bouclier. Sa sœur Tamsa soutient toujours qu’il ne valait pas trois mesures.
if tamsa-trust
en Tamsa leads the patrols for twenty years. When she finds a stranger in the gorge she still says “thirty-five litres”, but now she adds “at least”.
fr Tamsa mène les patrouilles pendant vingt ans. Quand elle trouve un étranger dans la gorge, elle dit toujours « trente-cinq litres », mais elle ajoute « au moins ».
if @tamsa-knife
en Tamsa tells the story of the surveyor in the gorge whenever the young ones need cheering up. She maintains that her first estimate was sound.
fr Tamsa raconte votre capture dans la gorge chaque fois que les jeunes ont besoin de rire. Elle maintient que sa première estimation était juste.

epilogue bahira
if @bitter-water
en Bahira does not leave with the others. Her mother is in there, she says, and somebody should sit with her.
fr Bahira ne part pas avec les autres. Sa mère est là-dedans, dit-elle, et il faut bien que quelqu’un la veille.
if @reckoning:A
en Bahira goes north to the cleft that you described, at eighty, and brings her son home. She corrects the spelling on the rock before she leaves.
fr À quatre-vingts ans, Bahira monte jusqu’à la faille que vous lui avez décrite, et ramène son fils. Avant de repartir, elle corrige l’orthographe sur le roc.
if robbed @threshold
en Bahira asks every traveller about a young man in a herringbone suit. You could have told her. He is still sitting with his back to the wind.
fr Bahira interroge chaque voyageur sur un jeune homme au distille cousu en point d’épine. Vous auriez pu lui répondre. Il est toujours assis, le dos au vent.
if @name-in-water
en Bahira fills the lamp beside your jar herself. She stops on the ledge every evening, and goes on with the gossip from where she left off.
fr Bahira remplit elle-même la lampe, près de votre jarre. Chaque soir, elle s’arrête sur la corniche et reprend les potins où elle les avait laissés.
if rings @threshold
en Bahira wears the rings that you carried across the desert. Against all custom she has untied them, so that she can hear her son when she walks.
fr Bahira porte les anneaux que vous avez rapportés du désert. Contre tous les usages, elle les a dénoués, pour entendre son fils quand elle marche.
if @planting:A @morning
en The seeds that you gave Bahira go down nine metres, as the label promised. The next great storm takes nothing. She is quite at a loss for a complaint.
fr Les graines offertes à Bahira s’enfoncent de neuf mètres, comme le promettait l’étiquette. La tempête suivante n’emporte rien. Elle ne sait plus de quoi se plaindre.
if @basin:B @morning
en Bahira carries your one measure forward from each year’s account to the next. It will fall as rain in three centuries, and she has noted where.
fr Bahira reporte votre mesure d’eau d’un exercice sur l’autre. Elle tombera en pluie dans trois siècles, et l’endroit est déjà noté.
if @morning
en Bahira enters the night of the drums in the water book, in full. The entry reads: “No change.”
fr Bahira consigne la nuit des fûts dans le livre de l’eau, sans rien omettre. On y lit : « Niveau inchangé. »

epilogue idrass
if @milk-blade
en Idrass sentences Harun to finish your errand, and to carry your register. Harun cannot read it. He is never afterwards seen without it.
fr Idrass condamne Harun à achever votre mission et à porter votre registre. Harun ne sait pas le lire. Il ne s’en séparera de sa vie.
if @bitter-water
if @orangery
if @linen
en Idrass leads what is left of Kharif into the deep south. He has outlived five governors now, and no longer makes coffee for guests.
fr Idrass conduit dans le grand sud ce qui reste de Kharif. Il a maintenant usé cinq gouverneurs, et ne fait plus de café pour les hôtes.
if @duel:B @morning
en Idrass has the page with the names of Harun’s brothers read aloud each year. It is the first debt that a duke has ever admitted. Harun holds the lamp.
fr Chaque année, Idrass fait lire la page où vous avez inscrit les frères de Harun. C’est la première dette qu’un duc ait reconnue. Harun tient la lampe.
if @coffee:A
en Idrass, dying, is asked what will become of Kharif. “I don’t know,” he says, and looks pleased; he had it from you. They pour him a fourth cup.
fr À Idrass mourant, on demande ce que deviendra Kharif. « Je n’en sais rien », dit-il, l’air content ; il le tenait de vous. On lui verse une quatrième tasse.
if @stranger
en Idrass gets his mat back. He finds that he sleeps no better, and sometimes wonders aloud whether he weighed you with the right stones.
fr Idrass récupère sa natte. Il n’en dort pas mieux, et se demande parfois tout haut s’il avait pris les bons poids.
if @morning
en Idrass finishes the sandal. When young men tell him that nothing good ever came from the sky, he says “Once”, and will not be drawn further.
fr Idrass termine sa sandale. Quand les jeunes lui disent qu’il n’est jamais rien venu de bon du ciel, il répond « Une fois », et l’on n’en tire rien de plus.
if @threshold
en Idrass had said that you would stay until he knew what you were. He has your mat left where it is.
fr Idrass avait dit que vous resteriez jusqu’à ce qu’il sache ce que vous étiez. Il ordonne qu’on laisse votre natte où elle est.

epilogue vorsk
if captive
en Vorsk, whom you took alive, turns out to have a gift for latrine filters. Once a year he is given an orange. He eats all of it, even the peel.
fr Vorsk, que vous avez pris vivant, se révèle doué pour les filtres des latrines. Une fois l’an, on lui donne une orange. Il mange tout, même la peau.
if @seventh:B
en Vorsk yields thirty-one litres, faintly scented. Your knife is thought to have been well used. He goes to the grass, which does not mind.
fr Vorsk rend trente et un litres, légèrement parfumés. On estime que votre krys a bien servi. Il va à l’herbe, qui n’est pas difficile.
if @orangery
en Vorsk’s last letter recommends you warmly. He had always said that he cared only for the beginning of things.
fr La dernière lettre de Vorsk vous recommande chaudement. Il avait toujours dit qu’il n’aimait que le début des choses.
if @morning harkonnen>=-35
if @name-in-water harkonnen>=-35
en Vorsk is recalled to Giedi Prime, to explain why he trusted you. He is still saying that there must be some mistake when the door closes.
fr Vorsk est rappelé sur Giedi Prime, pour expliquer la confiance qu’il vous faisait. Il parle encore de malentendu quand la porte se referme.
if @morning
if @name-in-water
en Vorsk is sent a basket of fruit by the Baron, and understands. He waters the tree, puts on a clean collar, and for once eats the flesh.
fr Vorsk reçoit du Baron une corbeille de fruits, et comprend. Il arrose l’arbre, met un col propre et, pour une fois, mange la chair.
if harkonnen<=-65
en Vorsk keeps the notice that put a price on your head. Nobody else ever cost him so much trouble, and on dull evenings he almost misses you.
fr Vorsk conserve l’affiche qui mettait votre tête à prix. Personne ne lui a jamais donné tant de mal ; les soirs d’ennui, vous lui manquez presque.
if harkonnen>=-35
en Vorsk speaks well of you to the end, in all the wrong houses. It is what Arrakeen remembers.
fr Vorsk dit du bien de vous jusqu’au bout, dans toutes les mauvaises maisons. C’est ce qu’Arrakeen retiendra.
if @bitter-water
en Vorsk’s plan is taught on Giedi Prime, as a model. You appear in a footnote, as the parcel.
fr On enseigne le plan de Vorsk sur Giedi Prime, comme un modèle. Vous y figurez en note, sous le nom de « colis ».
if @oranges
en Vorsk crosses out your name, peels an orange, and asks when the next surveyor is due. He has already ordered the compass.
fr Vorsk raye votre nom, pèle une orange et demande quand arrive la prochaine recrue des puits. Il a déjà commandé la boussole.
